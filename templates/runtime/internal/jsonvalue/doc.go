//go:build go1.21

// Package jsonvalue parses JSON without losing the order of keys or the digits of numbers.
package jsonvalue
