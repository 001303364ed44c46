package input_test

import (
	"testing"

	"github.com/zxnim/zxnim/internal/window/input"
	"github.com/zxnim/zxnim/screen/host"
)

func TestWhatAStrokeGives(t *testing.T) {
	for about, c := range map[string]struct {
		stroke    input.Stroke
		key, text host.Key
	}{
		"Shift+1":                     {input.Stroke{Typed: '!', US: '1', Shifted: true}, '!', '!'},
		"a pound":                     {input.Stroke{Typed: '£', US: '3', Shifted: true}, '£', '£'},
		"AZERTY's quote":              {input.Stroke{Typed: '"', US: '3'}, '3', '"'},
		"AZERTY's é":                  {input.Stroke{Typed: 'é', US: '2'}, '2', '2'},
		"AZERTY's A":                  {input.Stroke{Typed: 'a', US: 'q'}, 'a', 'a'},
		"a Russian capital":           {input.Stroke{Typed: 'Г', US: 'u'}, 'U', 'U'},
		"a Persian digit":             {input.Stroke{Typed: '۱', US: '1'}, '1', '1'},
		"a Persian question mark":     {input.Stroke{Typed: '؟', US: '/', Shifted: true}, '?', '?'},
		"an Indian vowel sign":        {input.Stroke{Typed: 'ी', US: 'r'}, 'r', 'r'},
		"Thai's 2":                    {input.Stroke{Typed: '/', US: '2'}, '2', '2'},
		"Vietnamese 1":                {input.Stroke{Typed: 'ă', US: '1'}, '1', '1'},
		"a dead key":                  {input.Stroke{US: '5'}, '5', '5'},
		"a letter in a digit's place": {input.Stroke{Typed: 'd', US: '1'}, 'd', 'd'},
		"Esc in a letter's place":     {input.Stroke{Typed: host.Esc, US: 'x'}, host.Esc, host.Esc},
	} {
		if key, text := c.stroke.Key(false), c.stroke.Key(true); key != c.key || text != c.text {
			t.Errorf("%s gives %v as a key and %v as text, want %v and %v", about, key, text, c.key, c.text)
		}
	}
}
