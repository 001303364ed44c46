package script

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/screen"
	"github.com/zxnim/zxnim/screen/host"
)

// untilTicks is how long until waits: ten minutes.
const untilTicks = 10 * 60 * screen.TicksPerSecond

// Expect fails unless the screen has those whole words. If they name the program's
// failing report, that is no longer a failure.
func (p *Player) Expect(phrase string) error { return p.awaitWords(phrase, 0) }

// Until lets ticks pass until Expect would succeed. It fails if that takes over ten minutes.
func (p *Player) Until(phrase string) error { return p.awaitWords(phrase, untilTicks) }

func (p *Player) awaitWords(phrase string, ticks int) error {
	r, err := p.Runner()
	if err != nil {
		return err
	}
	if words(phrase) == "" {
		return errors.New("there is no text to expect")
	}
	var lookedAt *screen.Frame // reading a screen takes far longer than a tick
	for isUp := timer(r, ticks); ; {
		isLast := isUp() || r.Settled() // after which no tick changes the screen
		if frame := r.Program().Screen().Frame(); isLast || !frame.Equal(lookedAt) {
			if p.sees(r.Program(), phrase) {
				return nil
			}
			lookedAt = frame
		}
		if isLast {
			return notSeen(r.Program(), phrase, ticks)
		}
		if err := p.Send(host.Event{}); err != nil {
			return err
		}
	}
}

func notSeen(program host.Program, phrase string, ticks int) error {
	text, within, advice := strings.TrimRight(program.Screen().Text(), "\n"), "", ""
	if ticks > 0 {
		within = fmt.Sprintf(" within the limit of %d ticks", ticks)
	}
	if report := shownReport(program, text); containsWords(report, phrase) {
		advice = fmt.Sprintf("\n  those words are only in the report: if that is meant, expect %q", messageOf(report))
	}
	return fmt.Errorf("expected %q%s, but the screen shows:\n%s%s", phrase, within, text, advice)
}

// sees reports whether the screen has a phrase. A report counts only if the phrase names it.
func (p *Player) sees(program host.Program, phrase string) bool {
	text := program.Screen().Text()
	report := shownReport(program, text)
	at := strings.LastIndex(text, report)
	isAnywhere := containsWords(text, phrase)
	isElsewhere := isAnywhere && containsWords(text[:at]+text[at+len(report):], phrase)
	if p.report != nil && namesReport(phrase, p.report.wording(), isElsewhere) && (isAnywhere || containsWords(p.report.Report.Error(), phrase)) {
		p.report.expected = true // even if the program's own font makes it unreadable
		return true
	}
	return isElsewhere || isAnywhere && namesReport(phrase, report, false)
}

// namesReport reports whether a phrase is meant for a report. It is if it has the whole message. A phrase that shows
// nowhere else may have less: the code and the word after that, or several words of a report with no code.
func namesReport(phrase, report string, isElsewhere bool) bool {
	isPart := len(strings.Fields(phrase)) > 1 && containsWords(report, phrase)
	if code, message := cutWord(report); len(code) == 1 {
		word, _ := cutWord(message)
		isPart = containsWords(phrase, code+" "+strings.TrimSuffix(word, ","))
	}
	return isPart && !isElsewhere || containsWords(phrase, messageOf(report))
}

var (
	codedReport = regexp.MustCompile(`(?m)^[0-9A-R] .+, \d+:\d+$`)
	anyReport   = regexp.MustCompile(`(?s)\S.*,\s\d+:\d+`)
	reportPlace = regexp.MustCompile(`, \d+:\d+$`)
)

// messageOf returns a report on one line, without the line and statement at its end.
func messageOf(report string) string {
	return reportPlace.ReplaceAllString(strings.Join(strings.Fields(report), " "), "")
}

// shownReport returns the report that the lower screen shows, or "". One with no code, as
// some ROMs give, counts only if the program has stopped or it names the current statement.
func shownReport(program host.Program, text string) string {
	m := (*machine.Machine)(program.Screen())
	rows := strings.SplitAfter(text, "\n")
	lower := strings.Join(rows[min(max(screen.Rows-int(m.Peek(machine.DfSz)), 0), len(rows)):], "")
	if coded := codedReport.FindString(lower); coded != "" {
		return coded
	}
	report := anyReport.FindString(lower)
	statement := fmt.Sprintf(", %d:%d", m.Word(machine.PPC), m.Peek(machine.SubPPC))
	if p, ok := program.(interface{ Stopped() bool }); ok && p.Stopped() || strings.HasSuffix(report, statement) {
		return report
	}
	return ""
}
