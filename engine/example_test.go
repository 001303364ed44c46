package engine_test

import (
	"fmt"
	"log"

	"github.com/zxnim/zxnim/engine"
)

// Expert plays itself.
func Example() {
	p, err := engine.NewPosition(11, engine.Rules{Max: 3}, engine.PlayerOne)
	for err == nil && !p.Over() {
		fmt.Print(p.Left(), " ")
		p, err = p.Take(engine.Expert.Choose(p, 0))
	}
	if err != nil {
		log.Fatal(err)
	}
	winner, _ := p.Winner()
	fmt.Println("first player wins:", winner == engine.PlayerOne)
	// Output: 11 9 8 5 4 1 first player wins: true
}

func ExamplePosition_Take() {
	p, _ := engine.NewPosition(2, engine.Rules{Max: 3}, engine.PlayerOne)
	_, err := p.Take(3)
	fmt.Println(err)
	// Output: cannot take 3: more than the pile holds (2)
}

func ExamplePosition_Split() {
	p, _ := engine.NewPosition(22, engine.Rules{Max: 5}, engine.PlayerOne)
	fmt.Printf("%+v\n", p.Split())
	// Output: {Last:1 Groups:3 Size:6 Spare:3}
}

// With piles of 3, 5 and 7, only a bundle of 1 has no partner. Each pile has
// such a bundle, so there are three ways to win.
func ExamplePiles() {
	p, err := engine.NewPiles([]int{3, 5, 7}, false, engine.PlayerOne)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("unpaired: %d, winning: %+v\n", p.Unpaired(), p.WinningMoves())
	for err == nil && !p.Over() {
		p, err = p.Take(engine.Expert.ChooseMove(p, 0))
	}
	if err != nil {
		log.Fatal(err)
	}
	winner, _ := p.Winner()
	fmt.Println(winner, "wins")
	// Output:
	// unpaired: 1, winning: [{Pile:0 Take:1} {Pile:1 Take:1} {Pile:2 Take:1}]
	// PlayerOne wins
}

// With 1, 3 or 4, leave 0 or 2 more than a multiple of 7.
func ExampleTakes() {
	takes, err := engine.NewTakes(1, 3, 4)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", takes.Pattern(true))
	p, _ := engine.NewPosition(1_000_000_004, engine.Rules{Takes: takes, LastWins: true}, engine.PlayerOne)
	fmt.Println(p.WinningTakes())
	// Output:
	// {From:0 Period:7 Remainders:[0 2]}
	// [1 3]
}
