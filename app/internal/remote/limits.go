package remote

import "time"

// Limits is what one device may ask of the table. Past one, that device is refused.
type Limits struct {
	Devices int
	// Connections is how many one device may have open at once.
	Connections  int
	MessageBytes int64
	// MessagesASecond is over time; twice as many may come at once.
	MessagesASecond int
	// Idle is how long a device may be silent, or leave unread what it is sent.
	Idle time.Duration
}

// UsualLimits are those that the manual states.
var UsualLimits = Limits{Devices: 64, Connections: 16, MessageBytes: 1024, MessagesASecond: 120, Idle: 15 * time.Second}

// The frames that a page may ask for, in pixels.
const (
	shortestSide = 200
	longestSide  = 4096
	mostPixels   = 3840 * 2160
	mostDensity  = 8
)

// A wrong code makes its device wait, twice as long each time. After a few, every code is replaced.
const (
	firstWait   = time.Second
	longestWait = 32 * time.Second
	mostWrong   = 5
	// Thirty children who type make more slips than two, and would never get in if each few changed the code.
	mostWrongInClass = 40
)
