package syntax

import (
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/token"
)

// A Timex reads these characters as keywords.
const (
	OnErr byte = '{' + iota
	Stick
	Sound
	Free
	Reset
)

// ForeignWord is a keyword that a 48K lacks.
type ForeignWord struct {
	Word, Machine string
	Code          byte // or 0 for one of the 48K's with a sign after it
}

// ForeignWords are those that can be recognised in a program.
var ForeignWords = [...]ForeignWord{
	{"SPECTRUM", "128K", token.Spectrum}, {"PLAY", "128K", token.Play},
	{"SAVE !", "128K", 0}, {"LOAD !", "128K", 0}, {"VERIFY !", "128K", 0}, {"MERGE !", "128K", 0}, {"CAT !", "128K", 0}, {"ERASE !", "128K", 0},
	{"DELETE", "Timex", token.Delete}, {"ON ERR", "Timex", OnErr}, {"SOUND", "Timex", Sound}, {"RESET", "Timex", Reset},
	{"STICK", "Timex", Stick}, {"FREE", "Timex", Free},
}

// WordOf returns the foreign keyword with a code, or "".
func WordOf(code byte) string {
	for _, f := range &ForeignWords {
		if f.Code == code && code != 0 {
			return f.Word
		}
	}
	return ""
}

// IsForeignFunction tells those keywords from the ones that begin a statement.
func IsForeignFunction(code byte) bool { return code == Stick || code == Free }

// foreign passes the last byte of one of the ForeignWords, at which a run stops.
func (p *parser) foreign(word string) {
	i := slices.IndexFunc(ForeignWords[:], func(f ForeignWord) bool { return f.Word == word })
	why := word + " is a keyword of the " + ForeignWords[i].Machine + ", which a 48K does not have"
	if p.entering {
		p.foreigners = append(p.foreigners, &Error{At: p.at, Why: why, Report: machine.Nonsense})
		p.at++
		return
	}
	p.add(Op{Code: Foreign, Index: int32(i)})
	p.failWith(machine.Nonsense, why)
}

// ramDisk reads the ! with which a 128K's commands turn from the tape to its memory.
func (p *parser) ramDisk(keyword byte) {
	if p.char() == '!' {
		p.foreign(token.Word(keyword) + " !")
	}
}

// foreignStatement reads one as its own machine does.
func (p *parser) foreignStatement(keyword byte) {
	p.foreign(WordOf(keyword))
	switch keyword {
	case token.Play:
		for more := true; more; more = p.take(',') {
			p.expect(String)
		}
	case Sound:
		for more := true; more; more = p.take(';') {
			p.pair()
		}
		if p.char() == ',' {
			p.fail("SOUND is a Timex's, and takes pairs such as 7,62;8,15: on a Spectrum, use BEEP")
		}
	case OnErr:
		if p.take(token.GoTo) {
			p.number()
		} else if !p.take(token.Continue) {
			p.need(Reset, "ON ERR is a Timex's, and needs GO TO, CONTINUE or RESET after it")
		}
	case Reset:
		if !p.take('*') && p.take('#') {
			p.number()
		}
	case token.Delete:
		if p.char() != ',' {
			p.number()
		}
		p.needComma()
		p.numberOrZero()
	}
}
