package listing

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"math"
	"strconv"
	"strings"
)

// A number is stored in five bytes. A whole one up to 65535 is 0, its sign, its two
// bytes and 0. Any other is an exponent and a mantissa, whose top bit holds the sign.
const (
	numberSize   = 5
	exponentBias = 128
	signBit      = 1 << 31
)

// parseNumber reads a number that is given for its value, as a saved variable's is. It is
// stored as nearly as it can be, which the ROM's editor does not always manage. One with
// a point is never stored as a whole number. # and ten hexadecimal digits give any bytes.
func parseNumber(text string) ([]byte, bool) {
	text = strings.TrimSpace(text)
	if digits, isHex := strings.CutPrefix(text, "#"); isHex {
		stored, err := hex.DecodeString(digits)
		return stored, err == nil && len(stored) == numberSize
	}
	value, err := strconv.ParseFloat(text, 64)
	if unsigned := strings.TrimLeft(text, "+-"); err != nil || numberAt(unsigned) != unsigned {
		return nil, false
	}
	size := math.Abs(value)
	if size == 0 || size == math.Trunc(size) && size <= math.MaxUint16 && !strings.Contains(text, ".") {
		n := int32(value)
		return []byte{0, byte(n >> 16), byte(n), byte(n >> 8), 0}, true
	}
	fraction, exponent := math.Frexp(size)
	mantissa := uint64(math.Round(math.Ldexp(fraction, 32)))
	if mantissa == 2*signBit {
		mantissa, exponent = signBit, exponent+1
	}
	if value > 0 {
		mantissa -= signBit
	}
	exponent += exponentBias
	return binary.BigEndian.AppendUint32([]byte{byte(exponent)}, uint32(mantissa)), 0 < exponent && exponent <= math.MaxUint8
}

// formatNumber returns the shortest text that parseNumber reads as those five bytes.
func formatNumber(stored []byte) string {
	value := float64(int(int8(stored[1]))<<16 | int(binary.LittleEndian.Uint16(stored[2:])))
	if stored[0] != 0 {
		mantissa := binary.BigEndian.Uint32(stored[1:])
		value = math.Ldexp(float64(mantissa|signBit), int(stored[0])-exponentBias-32)
		if mantissa >= signBit {
			value = -value
		}
	}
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
