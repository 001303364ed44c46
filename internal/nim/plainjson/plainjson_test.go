package plainjson

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
)

type inner struct {
	N    int  `json:"n"`
	Flag bool `json:"flag,omitempty"`
}

type sample struct {
	inner
	Text string           `json:"text,omitempty"`
	Next *inner           `json:"next,omitempty"`
	Map  map[string]inner `json:"map,omitempty"`
	List []string         `json:"list"`
}

func TestMarshal(t *testing.T) {
	value := sample{inner{-3, true}, "a\"£", &inner{}, map[string]inner{"b": {N: 2}, "a": {N: 1}}, []string{"x", "y"}}
	for want, value := range map[string]sample{
		`{"n":0,"list":null}`: {Map: map[string]inner{}},
		`{"n":-3,"flag":true,"text":"a\u0022£","next":{"n":0},"map":{"a":{"n":1},"b":{"n":2}},"list":["x","y"]}`: value,
	} {
		if got := string(Marshal(value)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		`{"n":1`:          "it ends before '}'",
		`{"n":1.5}`:       `expected a whole number at "1.5}"`,
		`{"flag":"yes"}`:  `expected true or false at "\"yes\"}"`,
		`{"colour":1}`:    `unknown field "colour"`,
		`{} {}`:           `expected the end at "{}"`,
		`{"text":"a\qb"}`: `expected an escape at "qb\"}"`,
	} {
		if err := Unmarshal(text, new(sample), Refuse); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", text, err, want)
		}
	}
	if err := Unmarshal(`{"other":`+strings.Repeat("[", 1<<20), new(sample), Ignore); err == nil || !strings.Contains(err.Error(), "nested") {
		t.Errorf("deep nesting: %v", err)
	}
}

func FuzzAgreesWithTheStandardLibrary(f *testing.F) {
	for _, text := range []string{
		` { "N" : -0, "Flag":true, "text":"\u00a3\ud83d\ude00\ud83d \/\n", "next":{"n":1}, "next":{"flag":true}} `,
		`{"map":{"a":{"n":1},"a":null,"B":{}},"list":["", null],"other":[1e+3,-0.5,{"x":[true,false,null,"s"]}]}`,
		"null", "", "[]", `{"n":01}`, `{"n":1e2}`, `{"n":99999999999999999999}`, `{"n":1,}`, `{"x":1.}`, `{"x":-}`, "{\"text\":\"\xff\t\"}",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		// The standard library refills a list that is given twice from what it held before.
		if strings.Count(text, "[")+strings.Count(text, "{") > maxDepth || strings.Count(strings.ToLower(text), "list") > 1 {
			t.Skip()
		}
		var got, want, again sample
		err, wantErr := Unmarshal(text, &got, Ignore), json.Unmarshal([]byte(text), &want)
		if (err == nil) != (wantErr == nil) || err == nil && !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, %v\nwant %+v, %v", got, err, want, wantErr)
		}
		standard, _ := json.Marshal(got)
		if err := json.Unmarshal(Marshal(got), &again); err != nil {
			t.Fatal(err)
		}
		if ours, _ := json.Marshal(again); string(ours) != string(standard) {
			t.Errorf("%s was written as %s", standard, Marshal(got))
		}
	})
}
