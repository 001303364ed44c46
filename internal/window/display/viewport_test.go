//go:build !js

package display

import (
	"image"
	"testing"
)

func TestFit(t *testing.T) {
	for _, c := range []struct {
		size   image.Point
		scale  int
		origin image.Point
	}{
		{image.Pt(960, 720), 3, image.Pt(96, 72)},
		{image.Pt(1280, 960), 4, image.Pt(128, 96)},
		{image.Pt(959, 1001), 2, image.Pt(223, 308)},
		{image.Pt(630, 470), 2, image.Pt(59, 43)},
		{image.Pt(1080, 1920), 3, image.Pt(156, 672)},
		{image.Pt(256, 192), 1, image.Pt(0, 0)},
	} {
		v := fit(c.size)
		if v.scale != c.scale || v.origin != c.origin {
			t.Errorf("%v: got %+v", c, v)
		}
		far := v.origin.Add(image.Pt(256*v.scale-1, 192*v.scale-1))
		row, col, inside := v.cell(far)
		_, _, before := v.cell(v.origin.Sub(image.Pt(1, 0)))
		_, _, after := v.cell(far.Add(image.Pt(0, 1)))
		if row != 23 || col != 31 || !inside || before || after {
			t.Errorf("%v: the pointer does not match the picture's edges", c)
		}
	}
}
