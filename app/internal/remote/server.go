// Package remote owns the way to other devices on the home network: the server, its guards,
// the page, and the frames and touches that pass between them. It knows no game and no screen.
//
// Its types are for the stage's goroutine. The network's goroutines queue there for all that they share.
package remote

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"dinotable/app/internal/words"
	"dinotable/widgets"
)

// Network is how the machine can be reached.
type Network struct {
	Place Place
	// Addresses lists where the server could listen, the likeliest first.
	Addresses func() []netip.Addr
	// Post runs a function on the stage's goroutine, from any other.
	Post   func(func())
	Limits Limits
}

// SystemNetwork is this machine's.
func SystemNetwork(place Place, post func(func())) Network {
	return Network{Place: place, Addresses: func() []netip.Addr { return place.Addresses(SystemInterfaces) }, Post: post, Limits: UsualLimits}
}

// Config is what a server works with.
type Config struct {
	Network
	Clock    widgets.Clock
	Language func() words.Language
	// Changed is told after a device has come, gone or been touched, and after the codes have been replaced.
	Changed func()
}

// Server listens for devices at one address.
type Server struct {
	config Config
	host   string // as a browser writes it
	door   *door
	http   *http.Server
	ctx    context.Context // ends with the server
	stop   context.CancelFunc

	invitations []*Invitation
	devices     []*Device
	guessers    map[netip.Addr]guesser
	wrongCodes  int // since the codes were last replaced
}

// Listen opens the program's only socket.
func Listen(addr netip.Addr, config Config) (*Server, error) {
	const patience, headerBytes = 5 * time.Second, 8 << 10
	listener, err := config.Place.listen(addr)
	if err != nil {
		return nil, listenError{addr, err}
	}
	s := &Server{config: config, host: strings.TrimSuffix(listener.Addr().String(), ":80"), guessers: map[netip.Addr]guesser{}}
	s.door = newDoor(listener, config.Limits)
	s.ctx, s.stop = context.WithCancel(context.Background())
	s.http = &http.Server{
		Handler: s.guarded(s.routes()), ReadTimeout: patience, WriteTimeout: patience, MaxHeaderBytes: headerBytes,
		ErrorLog: log.New(io.Discard, "", 0), // it would quote what devices send
	}
	s.http.SetKeepAlivesEnabled(false)       // an idle connection would hold a place at the door
	go func() { _ = s.http.Serve(s.door) }() // it ends with Close
	return s, nil
}

// Address is what is typed into a browser.
func (s *Server) Address() string { return s.host }

// URL is the page's.
func (s *Server) URL() string { return s.origin() + "/" }

func (s *Server) origin() string { return "http://" + s.host }

// Close says goodbye to every device, and closes the socket.
func (s *Server) Close() {
	for len(s.devices) > 0 {
		s.devices[0].dismiss(tableLeft)
	}
	s.invitations = nil
	s.stop()
	_ = s.door.Close() // Serve may not have begun yet
	_ = s.http.Close()
}

// onStage runs a function on the stage's goroutine, and waits for it. It reports false once the server is closed.
func (s *Server) onStage(do func()) bool {
	done := make(chan struct{})
	s.config.Post(func() {
		if s.ctx.Err() == nil {
			do()
			close(done)
		}
	})
	select {
	case <-done:
		return true
	case <-s.ctx.Done():
		return false
	}
}

func (s *Server) routes() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", s.servePage)
	routes.Handle("GET /page/{file}", http.FileServerFS(page))
	routes.HandleFunc("GET /icon.png", serveIcon)
	routes.HandleFunc("POST /join", s.fromOurPage(s.serveJoin))
	routes.HandleFunc("GET /seat", s.fromOurPage(s.serveSeat))
	return routes
}

// guarded answers only to our own address, so that no site can point a name of its own at it.
func (s *Server) guarded(next http.Handler) http.Handler {
	// Safari before 15.4 does not count a socket as 'self'.
	policy := "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' ws://" + s.host +
		"; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		if r.Host != s.host {
			http.Error(w, "open "+s.URL(), http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// fromOurPage keeps other sites that are open in a device's browser from the table.
func (s *Server) fromOurPage(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Origin") != s.origin() {
			http.Error(w, "open "+s.URL(), http.StatusForbidden)
			return
		}
		next(w, r)
	}
}
