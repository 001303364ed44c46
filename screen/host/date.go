package host

import (
	"fmt"
	"time"
)

const secondsPerDay = 24 * 60 * 60

// Date is a day of the calendar, counted from 1 January 1970. It has no time and no zone.
type Date int

// DateOf returns the day that a calendar shows at that time, in the time's own zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// ParseDate reads a date as [Date.String] writes it.
func ParseDate(text string) (Date, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, fmt.Errorf("%.40q is no date: write the year, month and day, as in 1982-04-23", text)
	}
	return DateOf(t), nil
}

// Time returns the start of the day in UTC, which has its weekday, month and year.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// String returns the date in the form 1982-04-23.
func (d Date) String() string { return d.Time().Format(time.DateOnly) }
