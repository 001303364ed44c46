package listing

import "strings"

// A file does not say where its lines were wrapped. Wherever rows would make a correct
// program both joined and apart, a warning says which reading was taken.

// doubtJoints returns a warning for the first joint in a line that may be wrong, or nil.
func (r *reader) doubtJoints(l line) *fault {
	for _, p := range l.parts[1:] {
		switch {
		case p.joint == unknownSpaces:
			return faultf(p.at, `the string is taken to be wrapped at %d columns, so it may gain or lose spaces here: join the two rows, or end the first with \`, r.width)
		case p.joint == splitEscape:
			return faultf(p.at, `the \ above is taken for part of a wrapped string, and not as a sign that the line continues: join the two rows`)
		case p.joint == maybeApart && p.at >= l.start && r.standsAlone(p.text) && r.isWholeLine(l.text[l.start:p.at]):
			return faultf(p.at, "this row is taken for the end of line %d, though it could stand alone: join the two rows, or put a blank row between them", l.number)
		}
	}
	last := l.parts[len(l.parts)-1]
	if l.lastly == inRemark && continues(last.text, inRemark) {
		return faultf(last.at+len(trimEnd(last.text))-1, `this \ is taken for part of the REM, and not as a sign that the line continues: write \\, or join the two rows`)
	}
	return nil
}

// standsAlone reports whether a row makes sense as anything but the end of another.
func (r *reader) standsAlone(row string) bool {
	isNumber := afterNumber(row) == "" && trimStart(row) != ""
	return !isProgram(row) || startsLine(row) || isNumber && (!r.padded || isAligned(row)) ||
		keywordAt(trimStart(row)).isCommand() && r.isCorrect(row)
}

// isWholeLine reports whether statements are correct, and promise no other.
func (r *reader) isWholeLine(statements string) bool {
	l := lex(statements, &r.scope, false)
	_, f := l.store()
	return f == nil && l.expecting != aCommand
}

func (r *reader) isCorrect(statements string) bool {
	_, f := lex(statements, &r.scope, false).store()
	return f == nil
}

// asTail returns the statements that a line would make as the end of the one above it,
// if its number gives a reason to think so. Otherwise it returns "".
func (r *reader) asTail(l, above line) string {
	if len(above.parts) == 0 || digits(l.text) == "" {
		return ""
	}
	last := above.parts[len(above.parts)-1]
	isWrapped := r.widest >= 31 && isFull(last.text, r.widest)
	endsInNumber := strings.TrimRight(last.text, "0123456789") != last.text
	if last.row+1 == l.parts[0].row && (isWrapped && l.number < above.number || (isWrapped || endsInNumber) && !startsLine(l.text)) {
		return above.rest() + l.text
	}
	return ""
}
