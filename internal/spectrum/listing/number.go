package listing

import (
	"bytes"
	"encoding/hex"
	"math"
	"strconv"
	"strings"

	"github.com/zxnim/zxnim/internal/spectrum/calc"
)

// parseNumber reads a number that is given for its value, as a saved variable's is. It is
// stored as nearly as it can be, which the ROM's editor does not always manage. One with
// a point is never stored as a whole number. # and ten hexadecimal digits give any bytes.
func parseNumber(text string) ([]byte, bool) {
	text = strings.TrimSpace(text)
	if digits, isHex := strings.CutPrefix(text, "#"); isHex {
		stored, err := hex.DecodeString(digits)
		return stored, err == nil && len(stored) == calc.Size
	}
	value, err := strconv.ParseFloat(text, 64)
	if unsigned := strings.TrimLeft(text, "+-"); err != nil || numberAt(unsigned) != unsigned {
		return nil, false
	}
	n := calc.FromFloat(value)
	if math.Abs(value) <= math.MaxUint16 && value == math.Trunc(value) && !strings.Contains(text, ".") {
		n = calc.FromInt(int(value))
	}
	stored := make([]byte, calc.Size)
	n.Store(stored)
	return stored, !n.Failed() && n.IsZero() == (value == 0)
}

// formatNumber returns the shortest text that parseNumber reads as those five bytes.
func formatNumber(stored []byte) string {
	value := calc.Load(stored).Float()
	for precision := 1; precision <= 11; precision++ {
		rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', precision, 64), 64)
		format := byte('g')
		if size := math.Abs(rounded); 1e-5 <= size && size < 1e12 {
			format = 'f'
		}
		text := strconv.FormatFloat(rounded, format, -1, 64)
		for _, text := range [...]string{text, text + ".0"} {
			if again, _ := parseNumber(text); bytes.Equal(again, stored) {
				return text
			}
		}
	}
	return "#" + strings.ToUpper(hex.EncodeToString(stored))
}
