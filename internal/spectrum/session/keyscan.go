package session

import (
	"slices"
	"unicode"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
	"github.com/zxnim/zxnim/internal/spectrum/computer"
	"github.com/zxnim/zxnim/internal/spectrum/joystick"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/internal/spectrum/token"
	"github.com/zxnim/zxnim/screen/host"
)

// KeySet is what a scan of a program has found out about its keys.
type KeySet struct {
	codes   []byte // that it tests for, in the order in which it names them
	partial bool   // it also uses keys in a way that the scan cannot follow
}

// Buttons returns the keys for a touch screen, if some of them steer, or if they are few and the
// program takes no others. Otherwise it returns none, as the whole keyboard is the safer choice.
func (keys KeySet) Buttons() (buttons []host.Key) {
	const few = 6
	for _, code := range keys.codes {
		key := HostKey(code)
		if lower := byte(unicode.ToLower(rune(code))); (lower == code || !keys.has(lower)) && CodeOf(key) != 0 {
			buttons = append(buttons, key)
		}
	}
	if joystick.Arrange(buttons).Steering == nil && (keys.partial || len(buttons) > few) {
		return nil
	}
	return buttons
}

// Arrows returns what the cursor keys are to this program. On a Spectrum they are 5, 6, 7
// and 8, and give their own codes only with CAPS SHIFT, which few games ask for.
func (keys KeySet) Arrows() Arrows {
	digits := keys.has('5') && keys.has('8') || keys.has('6') && keys.has('7')
	menu := keys.has('3') && keys.has('4')
	if digits && !menu && !slices.ContainsFunc(cursorKeys[:], keys.has) {
		return Arrows{'7', '6', '5', '8'}
	}
	return cursorKeys
}

func (keys KeySet) has(code byte) bool { return slices.Contains(keys.codes, code) }

// TestedKeys reads the programs on a tape for what they compare with INKEY$ or LAST K,
// directly or through a variable, and for the rows that they read with IN.
func TestedKeys(blocks []tape.Block) KeySet {
	const enough = 1 << 20 // bytes of programs, on a tape that may hold hundreds
	s := keyScan{variables: map[int32]operand{}}
	read := 0
	for _, f := range tape.Files(blocks) {
		if f.Kind == tape.Program && read < enough {
			text := f.Data[:min(int(f.Param2), len(f.Data))]
			s.program(text) // to learn the variables, wherever they are set
			s.program(text)
			read += len(text)
		}
	}
	return s.keys
}

// operand is what is known of a value without running the program.
type operand struct {
	isKey, isKnown bool
	isVariable     bool // so that it may have other values than the one that is known
	value          int  // a number, or the code of a string of one character
}

// noTarget is the target of an assignment to part of an array or a string.
const noTarget = -1

type keyScan struct {
	keys      KeySet
	compiler  syntax.Compiler
	code      syntax.Code
	variables map[int32]operand

	left, right operand // the last two values
	target      int32
	bound       int // the lower end of a range of keys, once that has been seen
}

func (s *keyScan) program(program []byte) {
	for {
		_, text, rest, ok := syntax.CutLine(program)
		if !ok {
			return
		}
		s.compiler.Line(&s.code, text, syntax.NotInMemory)
		for _, op := range s.code.Ops {
			s.step(op)
		}
		program = rest
	}
}

func (s *keyScan) step(op syntax.Op) {
	switch op.Code {
	case token.Inkey:
		s.push(operand{isKey: true})
	case syntax.Number:
		n, r := machine.ToWord(op.Value)
		s.push(operand{isKnown: r == machine.None, value: int(n)})
	case syntax.Text:
		s.push(operandOf(s.code.Text[op.Index:][:op.Size]))
	case syntax.Variable, syntax.StringVariable:
		variable := s.variables[op.Index]
		variable.isVariable = true
		s.push(variable)
	case token.Code, token.Chr: // the same key in another form
	case token.Val:
		s.loseTrackOf(s.right)
		s.right.isKey = false
	case token.Peek:
		s.right = operand{isKey: s.right.isKnown && s.right.value == machine.LastK}
	case token.In:
		s.addPort(s.right)
		s.right = operand{}
	case token.Usr:
		s.keys.partial = true

	case syntax.Target, syntax.StringTarget:
		s.target = op.Index
	case syntax.ElementTarget, syntax.SliceTarget:
		s.target = noTarget
		s.clear()
	case syntax.Assign, syntax.AssignString:
		s.assign()
	case syntax.CompareStrings:
		s.compare(op.Arg)
	case '=', '<', '>', token.AtMost, token.AtLeast, token.Unequal:
		s.compare(op.Code)
	default:
		s.clear()
	}
}

func (s *keyScan) assign() {
	if s.target == noTarget {
		s.loseTrackOf(s.right)
	} else if !s.variables[s.target].isKey {
		s.variables[s.target] = s.right
	}
	s.right = operand{}
}

// operandOf takes a string for a key, or for the number that VAL would make of it.
func operandOf(text []byte) operand {
	switch len(text) {
	case 0:
		return operand{isKnown: true} // no key
	case 1:
		return operand{isKnown: true, value: int(text[0])}
	}
	n, length := calc.Read(text)
	word, r := machine.ToWord(n)
	return operand{isKnown: r == machine.None && length == len(text), value: int(word)}
}

func (s *keyScan) push(o operand) {
	s.loseTrackOf(s.left)
	s.left, s.right = s.right, o
}

func (s *keyScan) clear() {
	s.push(operand{})
	s.push(operand{})
}

func (s *keyScan) loseTrackOf(o operand) { s.keys.partial = s.keys.partial || o.isKey }

func (s *keyScan) compare(operator byte) {
	const longestRange = 9
	key, other := s.left, s.right
	if other.isKey {
		key, other = other, key
	}
	s.left, s.right = operand{}, operand{}
	isEquality := operator == '=' || operator == token.Unequal
	if !isEquality || !other.isKnown || other.isVariable {
		s.loseTrackOf(key)
	}
	switch {
	case !key.isKey || !other.isKnown || other.value >= int(token.FirstBlock):
	case isEquality:
		s.add(byte(other.value))
	case s.bound > 0 && other.value > s.bound && other.value-s.bound <= longestRange:
		for code := s.bound; code <= other.value; code++ {
			s.add(byte(code))
		}
	default:
		s.bound = other.value
	}
}

func (s *keyScan) addPort(port operand) {
	switch {
	case !port.isKnown:
		s.keys.partial = true
	case byte(port.value) == computer.JoystickPort:
		s.add(token.Up, token.Down, token.Left, token.Right, ' ')
	default:
		s.add(computer.RowKeys(uint16(port.value))...)
	}
}

func (s *keyScan) add(codes ...byte) {
	for _, code := range codes {
		if code != 0 && !s.keys.has(code) {
			s.keys.codes = append(s.keys.codes, code)
		}
	}
}
