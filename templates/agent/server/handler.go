//go:build go1.21

package server

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"reflect"

	"contractgate/guard"
)

// ServeHandler serves a handler, or the one that a function builds or registers. It does not return.
// test is the *testing.T that such a function may take.
func ServeHandler(test any, named func() any) {
	os.Args = append(os.Args[:1], guard.Settings.Args...)
	server, err := serverFrom(test, named())
	if err != nil {
		guard.Fail(err.Error())
	}
	config := server.TLSConfig
	serve(server, config != nil && (len(config.Certificates) > 0 || config.GetCertificate != nil))
	select {}
}

func serverFrom(test any, named any) (server *http.Server, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("building the handler panicked: %v", cause)
		}
	}()
	value := reflect.ValueOf(named)
	if named == nil || (value.Kind() == reflect.Pointer || value.Kind() == reflect.Func) && value.IsNil() {
		return nil, errors.New("the handler is nil")
	}
	switch known := named.(type) {
	case *http.Server:
		return known, nil
	case http.Handler:
		return &http.Server{Handler: known}, nil
	case func(http.ResponseWriter, *http.Request):
		return &http.Server{Handler: http.HandlerFunc(known)}, nil
	}
	if value.Kind() != reflect.Func {
		return nil, fmt.Errorf("the handler is a %T, which is no http.Handler", named)
	}
	built, err := construct(test, value)
	if err != nil {
		return nil, err
	}
	return serverFrom(test, built)
}

func construct(test any, function reflect.Value) (built any, err error) {
	signature := function.Type()
	count := signature.NumIn()
	if signature.IsVariadic() {
		count--
	}
	var arguments []reflect.Value
	for i := 0; i < count; i++ {
		var argument any
		switch signature.In(i).String() {
		case "context.Context":
			argument = context.Background()
		case "*testing.T", "testing.TB":
			argument = test
		case "*http.ServeMux":
			built = http.NewServeMux()
			argument = built
		default:
			return nil, fmt.Errorf("the handler function takes the type %s, which the gate cannot supply", signature.In(i))
		}
		arguments = append(arguments, reflect.ValueOf(argument))
	}
	for i, result := range function.Call(arguments) {
		if signature.Out(i).String() != "error" {
			if i == 0 {
				built = result.Interface()
			}
		} else if !result.IsNil() {
			return nil, fmt.Errorf("the handler function failed: %w", result.Interface().(error))
		}
	}
	return built, nil
}
