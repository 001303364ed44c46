package main

import (
	"time"

	"github.com/zxnim/zxnim/internal/shot/script"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/basic"
	"github.com/zxnim/zxnim/screen/host"
)

// How long a program is watched, in its own time. Machine code takes far longer to run than BASIC.
const (
	longestRun  = time.Hour
	longestCode = time.Minute
	lastStretch = 10 * time.Second
)

// watch runs a program until it settles, and returns its screen. One that never does may
// be cut off just as it clears or redraws, so it gives the fullest screen of its last
// stretch. If all those are blank, it gives the fullest of its looks before that:
// one each second at first, and then fewer, since a look costs as much as twenty ticks.
func watch(player *script.Player, runner *host.Runner, program *basic.Program) (*screen.Screen, error) {
	var early, late fullest
	allBefore, codeBefore := program.Elapsed()
	for tick, nextLook := 0, 0; !runner.Settled(); tick++ {
		all, code := program.Elapsed()
		left := min(longestRun-(all-allBefore), longestCode-(code-codeBefore))
		isOver := left <= 0 || player.TicksLeft() <= 0
		switch {
		case isOver || left <= lastStretch:
			late.consider(program.Screen())
		case tick == nextLook:
			nextLook += max(screen.TicksPerSecond, tick/16)
			early.consider(program.Screen())
		}
		switch {
		case isOver && late.cells == 0 && early.cells > 0:
			return &early.screen, nil
		case isOver:
			return &late.screen, nil
		}
		if err := player.Send(host.Event{}); err != nil {
			return nil, err
		}
	}
	return program.Screen(), nil
}

// fullest keeps the screen with the most to see, and of equal ones the latest.
type fullest struct {
	screen screen.Screen
	cells  int
}

func (f *fullest) consider(s *screen.Screen) {
	if cells := drawnCells(&s.Frame().Memory); cells >= f.cells {
		f.screen, f.cells = *s, cells
	}
}

// drawnCells counts those that show two colours, or another colour than the cell before.
func drawnCells(memory *screen.Memory) (count int) {
	solid := screen.Glyph{255, 255, 255, 255, 255, 255, 255, 255}
	var before screen.Color
	for cell := range screen.Rows * screen.Cols {
		glyph, attr := memory.Cell(cell/screen.Cols, cell%screen.Cols)
		colour := attr.Paper()
		if glyph == solid {
			colour = attr.Ink()
		}
		if glyph != (screen.Glyph{}) && attr.Ink() != colour || cell > 0 && colour != before {
			count++
		}
		before = colour
	}
	return count
}
