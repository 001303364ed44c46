package workbench

import (
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/listing"
	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/session"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// statusTicks is how often the page is told of a program that is busy.
const statusTicks = screen.TicksPerSecond / 4

// mostVariables is more than a program has. Machine code can leave what looks like thousands.
const mostVariables = 1000

// Status is what the page shows of a run, besides its screen.
type Status struct {
	State     string          `json:"state"`
	Line      int             `json:"line"`      // at which it has paused or stopped, or listing.NoLine
	Statement int             `json:"statement"` // of that line, from 1
	Message   string          `json:"message"`
	Failed    bool            `json:"failed"`
	Variables []Variable      `json:"variables"`
	Shares    map[int]float64 `json:"shares"` // of the time, by line
}

// The states.
const (
	off     = "off"
	running = "running"
	paused  = "paused"
	stopped = "stopped"
)

// run is a host.Program that tells of itself.
type run struct {
	*session.Inspector
	show  func(Status)
	ticks int
}

func (r *run) Tick(e host.Event) host.Output {
	out := r.Inspector.Tick(e)
	if r.Settled() || r.ticks%statusTicks == 0 {
		r.show(r.status())
	}
	r.ticks++
	out.Log = "" // the report is in the status
	return out
}

func (r *run) status() Status {
	s := Status{State: running, Line: listing.NoLine, Message: "Running.", Shares: map[int]float64{}}
	ending := r.Ending()
	switch at, isPaused := r.Paused(); {
	case isPaused:
		s.State, s.Line, s.Statement, s.Message = paused, int(at.Line), int(at.Statement), "Paused at "+at.String()+"."
	case r.Stopped():
		s.State, s.Failed, s.Message = stopped, ending.Report.IsFailure(), ending.Message()+listing.AdviceForVAL(ending.Formula)
		if !ending.At.IsDirect() && ending.Report != machine.None {
			s.Line, s.Statement = int(ending.At.Line), int(ending.At.Statement)
		}
	case r.Settled():
		s.Message = "Waiting for a key."
	}
	for v := range r.Variables() {
		if len(s.Variables) == mostVariables {
			break
		}
		s.Variables = append(s.Variables, describe(v))
	}
	slices.SortStableFunc(s.Variables, byName)
	for _, t := range r.Profile() {
		s.Shares[t.Line] = t.Share
	}
	return s
}
