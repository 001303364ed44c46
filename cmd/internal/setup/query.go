package setup

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
)

const maxQuerySize = 2000

// ParseQuery reads options from a link's parameters, such as "?game=stones&pile=11".
// It passes over the parameters that other sites add to a link to track it.
func ParseQuery(query string) (Options, error) {
	if len(query) > maxQuerySize {
		return Options{}, fmt.Errorf("the link's parameters are over %d characters long", maxQuerySize)
	}
	var o Options
	for parameter := range strings.SplitSeq(strings.TrimPrefix(query, "?"), "&") {
		name, escaped, _ := strings.Cut(parameter, "=")
		if name == "" || isTracker(name) {
			continue
		}
		value, err := url.QueryUnescape(escaped)
		if err != nil {
			value = escaped // no option allows a %, so Set will say what is allowed
		}
		if err := o.Set(name, value); err != nil {
			return Options{}, err
		}
	}
	if err := o.Check(); err != nil {
		return Options{}, err
	}
	return o, nil
}

func isTracker(name string) bool {
	return strings.HasPrefix(name, "utm_") || strings.HasSuffix(name, "clid") ||
		slices.Contains([]string{"authuser", "ref", "usp"}, name)
}
