package deck

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/tape"
	"github.com/zxnim/zxnim/screen/host"
)

// Typed names the program that holds the lines typed at a prompt with no file. It stands
// first on the tape of saved files, where a tool looks for a tape's program.
const Typed = "typed"

// label tells a saved file from the others.
type label struct {
	kind tape.Kind
	name [10]byte
}

var typedLabel = label{tape.Program, tape.Name(Typed)}

func labelOf(h tape.Header) label { return label{h.Kind, h.Name} }

// shelf holds the latest file of each label. The zero shelf is empty.
type shelf struct {
	byLabel map[label]shelved
	puts    int
	size    int // as a .tap
}

type shelved struct {
	tape.File
	order int
}

// sizeWith returns the size that the shelf would have with a file put on it.
func (s *shelf) sizeWith(f tape.File) int {
	const framing = 25 // the header's block, and the length, flag and checksum of the data
	if old, replaced := s.byLabel[labelOf(f.Header)]; replaced {
		return s.size - len(old.Data) + len(f.Data)
	}
	return s.size + framing + len(f.Data)
}

func (s *shelf) put(files ...tape.File) {
	if s.byLabel == nil {
		s.byLabel = map[label]shelved{}
	}
	for _, f := range files {
		s.size, s.puts = s.sizeWith(f), s.puts+1
		order := s.puts
		if labelOf(f.Header) == typedLabel {
			order = 0
		}
		s.byLabel[labelOf(f.Header)] = shelved{f, order}
	}
}

// files returns the files in the order in which they were put.
func (s *shelf) files() (files []tape.File) {
	byOrder := func(a, b shelved) int { return cmp.Compare(a.order, b.order) }
	for _, f := range slices.SortedFunc(maps.Values(s.byLabel), byOrder) {
		files = append(files, f.File)
	}
	return files
}

// find returns the file of that kind and name, or the latest of its kind if name is nil.
func (s *shelf) find(kind tape.Kind, name []byte) (tape.File, bool) {
	if name != nil {
		f, found := s.byLabel[label{kind, tape.Name(string(name))}]
		return f.File, found
	}
	for _, f := range slices.Backward(s.files()) {
		if f.Kind == kind {
			return f, true
		}
	}
	return tape.File{}, false
}

// TAP returns a tape of the files. Of any with the same kind and name it holds the last.
func TAP(files []tape.File) []byte {
	var latest shelf
	latest.put(files...)
	return tapOf(latest.files())
}

func tapOf(files []tape.File) []byte {
	var blocks []tape.Block
	for _, f := range files {
		blocks = append(blocks, f.Blocks()...)
	}
	return tape.TAP(blocks)
}

// ReadTAP returns the files of a tape that holds only whole files, as SAVE writes them.
func ReadTAP(tap []byte) ([]tape.File, error) {
	blocks, _ := tape.ReadTAP(tap) // one that is cut short differs below
	files := tape.Files(blocks)
	if !bytes.Equal(tapOf(files), tap) {
		return nil, errors.New("its tape is cut short, or has a wrong checksum")
	}
	return files, nil
}

// A saved state is a .tap in JSON, since a browser can store only text.
const (
	stateVersion         = 1
	stateHead, stateTail = `{"version":1,"tap":"`, `"}`
)

// State returns the saved state that holds some files.
func State(files []tape.File) []byte {
	return append(base64.StdEncoding.AppendEncode([]byte(stateHead), TAP(files)), stateTail...)
}

// Files returns the files of a saved state, which may be empty.
func Files(state []byte) ([]tape.File, error) {
	var fields struct {
		Version int
		TAP     []byte
	}
	if len(state) == 0 {
		return nil, nil
	}
	if err := json.Unmarshal(bytes.TrimPrefix(state, []byte("\uFEFF")), &fields); err != nil {
		return nil, err
	}
	switch {
	case fields.Version > stateVersion:
		return nil, host.ErrNewerSave
	case fields.Version != stateVersion:
		return nil, errors.New("it has no version")
	}
	return ReadTAP(fields.TAP)
}

// CheckSaved says why a saved state cannot be used.
func CheckSaved(state []byte) error {
	_, err := Files(state)
	return err
}

// rewritten returns a good state with more files, in place of any that have their labels.
func rewritten(state []byte, more []tape.File) []byte {
	files, _ := Files(state)
	return State(append(files, more...))
}

// extended is rewritten for files with new labels. It copies the state and does not
// decode it, so that a SAVE costs little however many came before.
func extended(state []byte, more []tape.File) []byte {
	const group = 4 // of base64; only the last can be part full
	text, hasHead := bytes.CutPrefix(state, []byte(stateHead))
	end := bytes.IndexByte(text, '"')
	if !hasHead || end < group || string(text[end:]) != stateTail || bytes.IndexByte(text, '\\') >= 0 {
		return rewritten(state, more)
	}
	last, _ := base64.StdEncoding.AppendDecode(nil, text[end-group:end])
	added := base64.StdEncoding.AppendEncode(nil, append(last, tapOf(more)...))
	return bytes.Join([][]byte{state[:len(stateHead)+end-group], added, []byte(stateTail)}, nil)
}
