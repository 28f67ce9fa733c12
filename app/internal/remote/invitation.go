package remote

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/netip"
	"slices"
	"strings"
	"time"
)

// secret is at least 128 random bits. It prints as nothing, so that no log can hold one.
type secret struct {
	reveal func() string
}

func hide(text string) secret { return secret{func() string { return text }} }

func newSecret() secret { return hide(rand.Text()) }

func (s secret) is(text string) bool {
	return subtle.ConstantTimeCompare([]byte(s.reveal()), []byte(text)) == 1
}

const codeLength = 6

func newCode() secret {
	number, _ := rand.Int(rand.Reader, big.NewInt(1e6)) // the system's source does not fail
	return hide(fmt.Sprintf("%0*d", codeLength, number))
}

// Invitation lets one device in, by a link to scan or by a code to type. The link
// is too long to guess, so it lasts while somebody's wrong guesses replace the code.
type Invitation struct {
	server     *Server
	link, code secret
	joined     func(*Device)
	forAll     bool
}

// Invite makes an invitation, which calls back when it is used.
func (s *Server) Invite(joined func(*Device)) *Invitation {
	invitation := &Invitation{server: s, link: newSecret(), code: s.unusedCode(), joined: joined}
	s.invitations = append(s.invitations, invitation)
	return invitation
}

// InviteAll makes an invitation that lets in any number of devices, up to the limit, and calls back for each.
func (s *Server) InviteAll(joined func(*Device)) *Invitation {
	invitation := s.Invite(joined)
	invitation.forAll = true
	return invitation
}

func (s *Server) unusedCode() secret {
	for {
		if code := newCode(); s.invitationWith(code.reveal()) == nil {
			return code
		}
	}
}

func (s *Server) invitationWith(key string) (found *Invitation) {
	for _, invitation := range s.invitations {
		if invitation.link.is(key) || invitation.code.is(key) {
			found = invitation
		}
	}
	return found
}

// Link has its key after the #, which a browser sends to nobody, so an app that previews it does not use it up.
func (i *Invitation) Link() string { return i.server.URL() + "#" + i.link.reveal() }

// Code is in two groups, to be read out.
func (i *Invitation) Code() string {
	code := i.code.reveal()
	return code[:codeLength/2] + " " + code[codeLength/2:]
}

// Withdraw makes the link and the code useless.
func (i *Invitation) Withdraw() {
	i.server.invitations = slices.DeleteFunc(i.server.invitations, func(other *Invitation) bool { return other == i })
}

// guesser is a device that has typed a wrong code.
type guesser struct {
	wait  time.Duration
	until time.Duration
}

// heldHeader has the secret that a page holds already, so that scanning a class's code again makes no second voter.
const heldHeader = "Held-Seat"

// joining is the answer to a link or a code.
type joining struct {
	Secret  string  `json:"secret,omitempty"`
	Refused refusal `json:"refused,omitempty"`
}

func (s *Server) serveJoin(w http.ResponseWriter, r *http.Request) {
	key, err := io.ReadAll(http.MaxBytesReader(w, r.Body, s.config.Limits.MessageBytes))
	if err != nil {
		http.Error(w, "that is too long for a code", http.StatusRequestEntityTooLarge)
		return
	}
	from, _ := netip.ParseAddrPort(r.RemoteAddr) // the door has read it
	var answer joining
	if !s.onStage(func() {
		answer = s.join(from.Addr(), strings.Join(strings.Fields(string(key)), ""), r.Header.Get(heldHeader))
	}) {
		answer.Refused = tableLeft
	}
	w.Header().Set("Content-Type", "application/json")
	if answer.Refused != "" {
		w.WriteHeader(http.StatusForbidden)
	}
	_ = json.NewEncoder(w).Encode(answer) // the device may have gone
}

func (s *Server) join(from netip.Addr, key, held string) joining {
	typed, invitation := len(key) <= codeLength, s.invitationWith(key)
	switch {
	case typed && s.config.Clock.Now() < s.guessers[from].until:
		return joining{Refused: mustWait} // right or wrong, or waiting would not slow anybody
	case invitation == nil && typed:
		s.slow(from)
		return joining{Refused: wrongCode}
	case invitation == nil:
		return joining{Refused: usedLink}
	}
	switch {
	case !invitation.forAll:
		invitation.Withdraw()
		delete(s.guessers, from)
	case slices.ContainsFunc(s.devices, func(d *Device) bool { return d.secret.is(held) }):
		return joining{Secret: held}
	case len(s.devices) >= s.config.Limits.Devices:
		return joining{Refused: full}
	}
	device := s.newDevice()
	invitation.joined(device)
	s.config.Changed()
	return joining{Secret: device.secret.reveal()}
}

func (s *Server) slow(from netip.Addr) {
	wait := min(max(firstWait, 2*s.guessers[from].wait), longestWait)
	s.guessers[from] = guesser{wait, s.config.Clock.Now() + wait}
	most := mostWrong
	if slices.ContainsFunc(s.invitations, func(i *Invitation) bool { return i.forAll }) {
		most = mostWrongInClass
	}
	if s.wrongCodes++; s.wrongCodes < most {
		return
	}
	s.wrongCodes = 0
	for _, invitation := range s.invitations {
		invitation.code = s.unusedCode()
	}
	s.config.Changed()
}
