package words

import (
	"cmp"
	"errors"
	"io/fs"
	"runtime"
	"syscall"

	"dinotable/game"
	"dinotable/game/record"
)

// Problem is an error that is a message without placeholders.
type Problem Key

func (p Problem) Error() string { return English.Say(Key(p)) }

// wordedError is an error that can say itself in any language.
type wordedError interface {
	error
	In(Language) string
}

// Fault words an error as a sentence: a Problem, a file of the wrong sort, a disk's
// refusal, or a setup that cannot begin. What only a typed file can get wrong stays English.
func (l Language) Fault(err error) string {
	if worded, ok := errors.AsType[wordedError](err); ok {
		return worded.In(l)
	}
	if file, ok := errors.AsType[*record.Error](err); ok && file.Holds != "" {
		return l.Say(Key("import.holds." + file.Holds))
	}
	if problem, ok := errors.AsType[Problem](err); ok {
		return l.Say(Key(problem))
	}
	if number, ok := errors.AsType[syscall.Errno](err); ok { // without its path, which is often of a file that the user never named
		return l.Say(diskKey(runtime.GOOS, number), Text("Why", number.Error()))
	}
	cause, ok := errors.AsType[*game.SetupError](err)
	switch {
	case !ok:
		return err.Error()
	case cause.Flaw.Name == "":
		return capital(cause.Reason) + "."
	}
	return l.Say(Key("flaw."+cause.Flaw.Name), Number("Has", cause.Flaw.Has), Number("Limit", cause.Flaw.Limit))
}

// windowsFaults gives the meaning of Windows' own error numbers.
var windowsFaults = map[syscall.Errno]Key{
	19: "disk.forbidden", 32: "disk.busy", 33: "disk.busy", 39: "disk.full", 112: "disk.full", 123: "disk.name", 206: "disk.name",
}

var unixFaults = map[syscall.Errno]Key{
	syscall.ENOSPC: "disk.full", syscall.EDQUOT: "disk.full", syscall.EFBIG: "disk.full", syscall.EROFS: "disk.forbidden",
	syscall.ENOTDIR: "disk.missing", syscall.ENAMETOOLONG: "disk.name",
}

func diskKey(system string, number syscall.Errno) Key {
	faults := unixFaults
	if system == "windows" {
		faults = windowsFaults
	}
	switch {
	case faults[number] != "":
		return faults[number]
	case errors.Is(number, fs.ErrPermission):
		return "disk.forbidden"
	case errors.Is(number, fs.ErrNotExist):
		return "disk.missing"
	}
	return "disk.system"
}

// Refusal words a refusal by its rule and variant. It tells as much as the
// refusal's English message, so it is for the caller to keep a secret one back.
func (l Language) Refusal(refusal *game.Refusal) string {
	key := Key("refusal." + refusal.Rule)
	if refusal.Variant != "" {
		key += Key("_" + refusal.Variant)
	}
	return cmp.Or(l.find(key, Count(refusal.Limit)), refusal.Message)
}
