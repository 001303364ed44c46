// Package page makes the files of a program's web page.
//
// A Go program makes its own page: package site compiles it for the browser, and then
// runs it on this machine, where package window calls [Answer]. So the page has the
// program's name and pictures, and scripts of the same version as its Go code.
package page
