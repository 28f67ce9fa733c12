package browser

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"dinotable/app/internal/dev/uitest"
	"dinotable/app/internal/store"
)

// Served is a running "dinotable serve".
type Served struct {
	URL   string
	Seats map[string]string
	Files *store.Store

	program *exec.Cmd
	log     bytes.Buffer
}

// Serve serves a file on loopback, with a configuration directory of its own.
func Serve(binary, config, path string) *Served {
	s := &Served{Files: store.At(filepath.Join(config, "dinotable")), program: exec.Command(binary, "serve", path, "--listen", "127.0.0.1:0", "--json")}
	s.program.Env, s.program.Stderr = append(os.Environ(), "XDG_CONFIG_HOME="+config, "DISPLAY=", "LC_ALL=C"), &s.log
	out := must(s.program.StdoutPipe())
	must(0, s.program.Start())
	if line, err := bufio.NewReader(out).ReadBytes('\n'); err != nil || json.Unmarshal(line, s) != nil {
		panic(fmt.Sprint("serve printed ", string(line), s.program.Wait(), s.log.String()))
	}
	return s
}

// Signal sends it a signal, such as one that stops it for a while.
func (s *Served) Signal(signal os.Signal) { must(0, s.program.Process.Signal(signal)) }

// Stop interrupts it, and returns what it has written to its standard error.
func (s *Served) Stop() (log string, err error) {
	_ = s.program.Process.Signal(os.Interrupt) // it may have ended already
	err = s.program.Wait()
	return s.log.String(), err
}

// Play makes the easy computer's move for the phone's seat, which is on turn, and returns the game once that is saved.
// It skips what it would have to wait for only if it is hasty.
func (p *Phone) Play(files *store.Store, hasty bool) store.Loaded {
	before := uitest.Latest(files)
	action := uitest.Advice(before)
	spots := uitest.SpotsFor(uitest.Edition(before.File.Setup.Kind()), action)
	time.Sleep(uitest.Pause)
	p.Await("its turn", func() bool {
		shown := p.Spots()
		if _, moving := shown["skip"]; moving && hasty {
			p.Stroke(shown["skip"].At(0.5, 0.97))
			time.Sleep(2 * uitest.Pause)
		} else if _, taught := shown["no tips"]; taught {
			p.Tap("no tips")
			time.Sleep(uitest.Pause)
		}
		return p.Has("hint") && !p.Has("no tips")
	})
	for i, name := range spots {
		if i > 0 && name == spots[i-1] { // or the two would count as one burst
			time.Sleep(2 * uitest.Pause)
		}
		p.Tap(name)
	}
	var after store.Loaded
	p.Await(string(action), func() bool {
		after = uitest.Latest(files)
		return after.Match.Played() > before.Match.Played()
	})
	if played := after.File.Actions[before.Match.Played()]; played != action {
		panic(fmt.Sprintf("%q was played in place of %q", played, action))
	}
	return after
}
