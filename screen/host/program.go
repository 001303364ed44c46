package host

import (
	"errors"
	"math"

	"github.com/zxnim/zxnim/internal/flags"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/sound"
)

// Program is one run of an [App]. It may also be a [Controller], a [Prompter], a
// [Sleeper], a [Bookmarker] or an io.Closer.
type Program interface {
	// Tick advances the program by 1/50 s. What it does must depend only on the
	// Env and on the events so far.
	Tick(Event) Output
	// Screen returns the display as it is now.
	Screen() *screen.Screen
	// Settled reports whether the program is only waiting for input. While it is,
	// Tick is not called without an event, and a window sleeps. A program that
	// is always moving returns false.
	Settled() bool
}

// App describes a program. Only Name and New are required.
type App struct {
	// Name is the title of the window or page, and names the place where the
	// program's saved state is kept.
	Name string
	// New starts a run, or says what is wrong with the Env's arguments.
	New func(Env) (Program, error)

	// Description is a sentence about the program, for its web page.
	Description string
	// Cover draws the loading screen.
	Cover func(*screen.Screen)
	// Icon draws the icon in the top left corner, [IconCells] cells square.
	Icon func(*screen.Screen)

	// Options names the arguments that a link may give: with "level" among them,
	// ?level=3 becomes --level=3. Other parameters of a link are ignored.
	Options []string
	// Keys are offered as buttons on a touch screen.
	Keys []Key
	// PressesOnly says that the program does not care how long a key is held. It
	// is then sent no [Release], and its recordings are easier to read.
	PressesOnly bool
	// WholeKeyboard asks for [CapsShift], [SymbolShift] and [Reset] as well.
	WholeKeyboard bool

	// Warnings are for whoever starts the program, such as where a listing can be read
	// in two ways. A window gives them to its log, and a screenshot test to standard error.
	Warnings []error

	// CheckSaved says why stored bytes cannot be used. The program is never given
	// such bytes: a host sets them aside as damaged, unless the error wraps
	// [ErrNewerSave].
	CheckSaved func(saved []byte) error
}

// IconCells is the width and height of an App's icon.
const IconCells = 4

// ErrNewerSave marks saved state that a later release of a program wrote. A host
// leaves it alone, and runs the program without saving.
var ErrNewerSave = errors.New("it is from a newer version")

// Env is what a run starts from.
type Env struct {
	// Args are the program's own arguments, from the command line, a link or a
	// script's start line.
	Args []string
	// Seed is the only source of chance that a program may use.
	Seed uint32
	// Seeded is true if Seed was asked for with --seed, and not picked by the host.
	Seeded bool
	// RunID tells this run from the others that share its saved state, even if they
	// have the same Seed. It is 0 in a script, unless that was recorded.
	RunID uint32
	// Saved is what earlier runs saved, or nil.
	Saved []byte
	// Bookmark is what a [Bookmarker] last returned in this browser tab, if the
	// tab has been reloaded or returned to.
	Bookmark string
	// Browser is true in a web page, which can copy a link but cannot quit.
	Browser bool
	// ReadFile reads a file that an argument names. In a script, the path leads from the
	// script's folder. It is nil if the host has no files.
	ReadFile func(path string) ([]byte, error)
	// Settings are the player's settings at the start.
	Settings Settings
}

// Settings are the player's circumstances. An [Adjust] event brings any change.
type Settings struct {
	Muted bool // no sound is heard
	Still bool // the player has asked for less motion, so FLASH does not flash
	Touch bool // the player is using a touch screen, and may have no keyboard
	Date  Date // the day where the player is
}

// NewEnv returns the Env for a list of arguments. It takes "--seed N" or
// "--seed=N" out of them, and without either uses the seed that it is given.
func NewEnv(args []string, seed uint32) (Env, error) {
	env := Env{Seed: seed}
	rest, err := flags.Take(args, flags.Number("seed", 0, math.MaxUint32, func(n uint32) { env.Seed, env.Seeded = n, true }))
	env.Args = rest
	return env, err
}

// Output is what a tick asks of the host. The zero Output asks nothing.
type Output struct {
	// Hush stops the tones that are sounding or waiting to sound.
	Hush bool
	// Tune is played once the tones before it have ended.
	Tune sound.Tune
	// Delay holds Tune back until that many T-states after the start of this
	// tick. It lets a tune begin at the very moment when an earlier one ends.
	Delay int
	// Edges are the moments at which the program moved the speaker itself, as OUT 254
	// does: T-states after the start of this tick, in order, each below
	// [sound.TickTStates]. They sound along with any tune. The program may use the
	// slice again in its next tick.
	Edges []int32

	// Say is read out by a screen reader.
	Say string
	// Log is a line for whoever started the program. A window prints it in the
	// terminal and a page in the browser's console. A script ignores it.
	Log string

	// Warning is something that the player should know. A window or a page sends it back as
	// a [Notice]. A script leaves it off the screen, and reports it to whoever ran the script.
	Warning string

	// Save changes the saved state. It is given what is stored now, which another
	// window may have changed, or nil if nothing is, and returns what to store.
	// It may be called later, more than once and on another goroutine, so it must
	// not touch the program or alter its argument.
	Save func(stored []byte) []byte

	// Request is something that only the host can do.
	Request Request
	// Link holds the arguments that the link gives, for [CopyLink] and [OpenLink].
	Link []string
	// LinkText is a line that [CopyLink] puts before the link, such as a score.
	LinkText string

	// Err ends the run, and the host reports it.
	Err error
}

// Request is something that a program asks its host to do.
type Request int

// The requests. A host tells of an outcome, such as where a picture was saved,
// with a [Notice].
const (
	NoRequest  Request = iota
	Fullscreen         // enter fullscreen, or leave it
	Picture            // save the screen as it is after this tick
	Mute               // switch the sound off
	Unmute             // switch the sound on
	CopyLink           // copy a link to this page; a desktop saves the same command as a text file
	Quit               // close the window, on a desktop
	OpenLink           // follow a link to this page, in a browser
)

// Prompter is a Program that sometimes waits for typing. A phone then shows its keyboard.
type Prompter interface {
	Prompt() Prompt
}

// Prompt is the kind of typing that a program is waiting for.
type Prompt int

// The kinds of Prompt.
const (
	NoPrompt Prompt = iota
	TextPrompt
	NumberPrompt
)

// Sleeper is a Program that keeps time even while it is settled, as BASIC's frame
// counter does. Its recordings give every wait in ticks, where others say settle.
type Sleeper interface {
	// Slept is called just before a Tick, with the number of ticks that were left out.
	Slept(ticks int)
}

// Bookmarker is a Program that can return to what it was showing. Unlike the saved
// state, which all tabs share, a bookmark belongs to one browser tab.
type Bookmarker interface {
	// Bookmark returns a short text that comes back as [Env.Bookmark].
	Bookmark() string
}
