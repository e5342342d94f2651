package host

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"contractgate/internal/testkit"
)

func TestEachFormOfHandler(t *testing.T) {
	teapot := func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusTeapot) }
	for _, named := range []any{
		teapot,
		func(context.Context) (http.Handler, error) { return http.HandlerFunc(teapot), nil },
		func(testing.TB) *http.Server { return &http.Server{Handler: http.HandlerFunc(teapot)} },
		func(mux *http.ServeMux) { mux.HandleFunc("/", teapot) },
	} {
		server, err := serverFrom(t, named)
		if err != nil {
			t.Fatal(err)
		}
		recorder := httptest.NewRecorder()
		server.Handler.ServeHTTP(recorder, httptest.NewRequest("GET", "/", nil))
		testkit.Equal(t, recorder.Code, http.StatusTeapot)
	}
	_, err := serverFrom(t, func(int) http.Handler { return nil })
	testkit.Equal(t, err, "the handler function takes the type int, which the gate cannot supply")
}
