package tape

import "fmt"

// position is all that decides what a .tzx plays next. Loops do not nest, and nor do calls.
type position struct {
	at              int // the index of a part
	loopStart, laps int // laps counts those still to finish
	caller, calls   int // calls counts those of the caller's list that have been made
}

// play returns the blocks in the order that a player meets them. A tape
// that would go round for ever ends where it would start to repeat.
func play(parts []part) (blocks []Block, err error) {
	var p position
	visited, size := map[position]bool{}, 0
	for p.at != len(parts) && !visited[p] {
		visited[p] = true
		if len(visited) > MaxBlocks || size > MaxSize {
			return nil, ErrTooLong
		}
		if block, ok := parts[p.at].block(p.at + 1); ok && block.Form != Attached {
			blocks, size = append(blocks, block), size+len(block.Bytes)
		}
		next := p.next(parts)
		if next.at < 0 || next.at > len(parts) {
			return blocks, fmt.Errorf("the tape is damaged: block %d leads to a block that it lacks", p.at+1)
		}
		p = next
	}
	return blocks, nil
}

func (p position) next(parts []part) position {
	switch this := parts[p.at]; {
	case this.id == jumpBlock:
		p.at += offset(this.head)
	case this.id == loopBlock:
		p.at, p.loopStart, p.laps = p.at+1, p.at+1, int(number(this.head))
	case this.id == loopEndBlock && p.laps > 1:
		p.at, p.laps = p.loopStart, p.laps-1
	case this.id == loopEndBlock:
		p.at, p.loopStart, p.laps = p.at+1, 0, 0
	case this.id == callsBlock:
		p.caller, p.calls = p.at, 0
		fallthrough
	case this.id == returnBlock && p.calls > 0:
		if list := parts[p.caller].body[2*p.calls:]; len(list) > 0 {
			p.at, p.calls = p.caller+offset(list), p.calls+1
		} else {
			p.at, p.caller, p.calls = p.caller+1, 0, 0
		}
	default:
		p.at++
	}
	return p
}

func offset(field []byte) int { return int(int16(number(field[:2]))) }
