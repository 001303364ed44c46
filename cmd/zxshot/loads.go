package main

import (
	"fmt"
	"slices"

	"github.com/zxnim/zxnim/internal/spectrum/machine"
	"github.com/zxnim/zxnim/internal/spectrum/syntax"
	"github.com/zxnim/zxnim/internal/spectrum/tape"
)

// checkLoads returns warnings of what would go wrong on a real Spectrum, whose tape only plays
// forwards. Only an author's own tape is expected to LOAD all its files from BASIC.
func checkLoads(onTape []tape.File, isOwn bool) (warnings []string) {
	const reorder = ": give the files in the order in which they are LOADed"
	wanted := make([]bool, len(onTape))
	for i, program := range onTape {
		at := i + 1 // where the tape stands
		for _, load := range syntax.LoadsOf(program) {
			next := at + slices.IndexFunc(onTape[at:], load.Takes)
			for j := at; j < len(onTape); j++ {
				wanted[j] = wanted[j] || load.Takes(onTape[j])
			}
			place := fmt.Sprintf("in %q, line %d LOADs", program.Title(), load.Line)
			switch isOnTape := slices.ContainsFunc(onTape, load.Takes); {
			case isOnTape && len(load.Name) > len(program.Name) && slices.ContainsFunc(onTape[slices.IndexFunc(onTape, load.Takes)+1:], load.Takes):
				warnings = append(warnings, place+" a name whose first ten characters fit two files, and a tape keeps no more: rename them")
			case isOnTape && !load.Certain:
			case isOnTape && next < at:
				return append(warnings, place+" a file that the tape has passed by then"+reorder)
			case isOnTape && load.Screen && onTape[next].Length < machine.DisplaySize && onTape[next].Param1 != machine.DisplayStart:
				return append(warnings, place+" a SCREEN$, and will get "+onTape[next].Describe()+reorder)
			case isOnTape && load.Kind == tape.Program && !load.Merges && onTape[next].Param1 > syntax.MaxStoredLine:
				return append(warnings, place+" "+onTape[next].Describe()+", which does not start itself, so a Spectrum will stop there: "+
					"convert its tape to a listing, and give that in its place")
			case isOnTape:
				clear(wanted[at:next])
				at = next + 1
			case load.Own:
				warnings = append(warnings, place+" a file that the tape lacks, for which a Spectrum will wait: "+
					"to add it, let the program SAVE it in zxnim run, and then convert its .saved.tap with it")
			case load.Named:
				warnings = append(warnings, fmt.Sprintf("%s a file that the tape lacks, for which a Spectrum will wait: it asks for %s, and the tape has %s",
					place, tape.Header{Kind: load.Kind, Name: tape.Name(load.Name)}.Describe(), describe(onTape)))
			}
		}
	}
	var passed []tape.File
	for i, f := range onTape {
		if !wanted[i] && f.Kind != tape.Program {
			passed = append(passed, f)
		}
	}
	if isOwn && len(warnings) == 0 && len(passed) > 0 {
		return []string{"nothing LOADs " + describe(passed) + `: a file needs a LOAD in a program that comes before it, such as LOAD "" SCREEN$ or LOAD "" CODE`}
	}
	return warnings
}

func describe(onTape []tape.File) string {
	var all []string
	for _, f := range onTape {
		all = append(all, f.Describe())
	}
	return some(all)
}
