package script

import (
	"errors"
	"fmt"

	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// ReportError is the failure of a run whose program stopped with a failing report
// that nothing expected. It comes when the report is cleared, or the run is closed.
type ReportError struct {
	Report error // as the program's Err returned it

	place    string // in the script, such as "game.zxs:3: ", or ""
	expected bool
}

func (e *ReportError) Error() string {
	return fmt.Sprintf("%sthe program stopped: %v\n  if it is meant to, expect %q", e.place, e.Report, e.wording())
}

func (e *ReportError) Unwrap() error { return e.Report }

// wording is the report as the screen shows it, without its line.
func (e *ReportError) wording() string {
	if report, ok := errors.AsType[screen.Report](e.Report); ok {
		return string(report)
	}
	return e.Report.Error()
}

// reportOf returns the failing report with which a program has stopped, or nil.
func reportOf(program host.Program) error {
	if p, ok := program.(interface{ Err() error }); ok {
		return p.Err()
	}
	return nil
}

// followReport notes the program's report after a tick, or nil once its run is over.
// It returns the one before, if that has gone without being expected.
func (p *Player) followReport(now error) error {
	before := p.report
	if before != nil && now != nil && before.Report.Error() == now.Error() {
		return nil
	}
	p.report = nil
	if now != nil {
		p.report = &ReportError{Report: now, place: p.place()}
	}
	if before == nil || before.expected {
		return nil
	}
	return before
}

// WithCause adds to a failure the report that has stopped the program, or else the
// first statement to fail on its screen. That is the likely cause. Nil stays nil.
func (p *Player) WithCause(failure error) error {
	_, isReport := errors.AsType[*ReportError](failure)
	switch {
	case failure == nil || isReport || p.runner == nil:
		return failure
	case p.report != nil:
		return fmt.Errorf("%w\n  the program had stopped: %w", failure, p.report.Report)
	}
	if err := p.runner.Program().Screen().Err(); err != nil {
		return fmt.Errorf("%w\n  a statement had failed on its screen: %w", failure, err)
	}
	return failure
}
