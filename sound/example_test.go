package sound_test

import (
	"bytes"
	"fmt"
	"log"

	"github.com/zxnim/zxnim/sound"
)

func Example() {
	var tune sound.Tune
	for _, pitch := range []float64{0, 4, 7, 12} {
		if err := tune.Beep(0.25, pitch); err != nil {
			log.Fatal(err)
		}
	}
	var file bytes.Buffer
	if err := sound.WriteWAV(&file, tune.PCM()); err != nil {
		log.Fatal(err)
	}
	fmt.Println(tune[0])
	fmt.Println(file.Len()/1000, "kB")
	// Output:
	// 261.7 Hz for 248ms
	// 87 kB
}

func ExampleTune_Beep() {
	var tune sound.Tune
	fmt.Println(tune.Beep(1, 9), tune[0].Cycles(), tune[0].Period())
	fmt.Println(tune.Beep(1, 70))
	// Output:
	// <nil> 440 7948
	// B Integer out of range
}
