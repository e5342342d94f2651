//go:build go1.21

package host

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"reflect"
	"testing"
)

// UseHandler makes the tests reach a handler, or the one that a function builds or registers.
func UseHandler(named func() any) {
	useService(func(t *testing.T, s *Service) error {
		server, err := serverFrom(t, named())
		if err == nil {
			s.serve(server, server.TLSConfig != nil && (len(server.TLSConfig.Certificates) > 0 || server.TLSConfig.GetCertificate != nil))
		}
		return err
	})
}

func serverFrom(t *testing.T, named any) (server *http.Server, err error) {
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
	built, err := construct(t, value)
	if err != nil {
		return nil, err
	}
	return serverFrom(t, built)
}

func construct(t *testing.T, function reflect.Value) (built any, err error) {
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
			argument = t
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
