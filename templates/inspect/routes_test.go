package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"
)

func TestRoutes(t *testing.T) {
	for source, want := range map[string]string{
		`func main() { api := http.NewServeMux(); api.HandleFunc("GET /a/{id}", h); api.HandleFunc("/b", h)
			http.Handle(prefix+"/", http.StripPrefix(prefix, logged(api))) }
		const prefix = "/v1"`: " /v1/, /v1/b,GET /v1/a/{id}",

		`func main() { r := chi.NewRouter()
			r.Route("/v1", func(r chi.Router) { r.With(auth).Get("/a", h); r.Mount("/b", s.books()); r.Route("/c", s.more) })
			r.Method(http.MethodPut, "/d", h) }
		func (s *S) books() http.Handler { r := chi.NewRouter(); r.Post("/", h); return r }
		func (s *S) more(r chi.Router) { r.Group(func(r chi.Router) { r.Delete("/{id}", h) }) }`: "DELETE /v1/c/{id},GET /v1/a,POST /v1/b/,PUT /d",

		`func main() { r := gin.New(); v1 := r.Group("/v1"); private := v1.Group("", auth); users.Register(private.Group("users")) }
		func Register(g *gin.RouterGroup) { g.GET("", h); g.PATCH(":id", h) }`: "GET /v1/users,PATCH /v1/users/:id",

		`func New() *S { return &S{api: echo.New().Group("/api")} }
		func (s *S) routes() { s.api.GET("/a", h); s.api.Add("POST", "/b", h); c.Get("user"); cache.Put("key", 1) }`: "GET /api/a,POST /api/b",

		`func main() { r := mux.NewRouter(); s := r.PathPrefix("/v1").Subrouter()
			s.HandleFunc("/a", h).Methods("GET", http.MethodPost); s.Methods("PUT").Path("/b").HandlerFunc(h) }`: "GET /v1/a,POST /v1/a,PUT /v1/b",
	} {
		positions := token.NewFileSet()
		file, err := parser.ParseFile(positions, "", "package p\n"+source, 0)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, each := range routesIn([]*ast.File{file}, positions) {
			got = append(got, each.Method+" "+each.Path)
		}
		if slices.Sort(got); strings.Join(got, ",") != want {
			t.Errorf("got  %s\nwant %s", strings.Join(got, ","), want)
		}
	}
}
