// A service of any size: five operations for each of its collections.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log"
	"net/http"
	"os"
	"slices"
	"sync"
)

type Item struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Amount int64  `json:"amount"`
	Active bool   `json:"active"`
}

type collection struct {
	items   []Item
	created int
}

func main() {
	log.Fatal(http.ListenAndServe(cmp.Or(os.Getenv("ADDRESS"), "127.0.0.1:0"), newHandler()))
}

func newHandler() http.Handler {
	mux, lock := http.NewServeMux(), &sync.Mutex{}
	route := func(pattern string, answer func(*http.Request) (int, any)) {
		mux.HandleFunc(pattern, func(w http.ResponseWriter, r *http.Request) {
			lock.Lock()
			defer lock.Unlock()
			status, body := http.StatusUnauthorized, any(nil)
			if r.Header.Get("X-Api-Key") == "bench-key-1" {
				status, body = answer(r)
			}
			w.Header().Set("Content-Type", "application/json")
			w.WriteHeader(status)
			json.NewEncoder(w).Encode(body)
		})
	}
	// Thirty thousand items are 2 MB of JSON.
	route("GET /exports/{number}", func(*http.Request) (int, any) {
		items := make([]Item, 30_000)
		for i := range items {
			items[i] = Item{ID: fmt.Sprint(i), Name: "An exported item", Amount: 1}
		}
		return http.StatusOK, items
	})
	for i := range collections {
		c, path := &collection{items: []Item{}}, fmt.Sprintf("/%s%d-items", stem, i)
		route("GET "+path, func(*http.Request) (int, any) { return http.StatusOK, c.items })
		if i == 0 {
			route("POST "+path, c.createFirst)
		} else {
			route("POST "+path, c.create)
		}
		for _, method := range []string{"GET", "PUT", "DELETE"} {
			route(method+" "+path+"/{id}", c.one)
		}
	}
	return mux
}

// createFirst is the one handler that the benchmark's pull requests change.
func (c *collection) createFirst(r *http.Request) (int, any) {
	return c.create(r)
}

func (c *collection) create(r *http.Request) (int, any) {
	var item Item
	if json.NewDecoder(r.Body).Decode(&item) != nil {
		return http.StatusBadRequest, nil
	}
	c.created++
	item.ID = fmt.Sprint(c.created)
	c.items = append(c.items, item)
	return http.StatusCreated, item
}

func (c *collection) one(r *http.Request) (int, any) {
	i := slices.IndexFunc(c.items, func(each Item) bool { return each.ID == r.PathValue("id") })
	if i < 0 {
		return http.StatusNotFound, nil
	}
	if r.Method == http.MethodPut && json.NewDecoder(r.Body).Decode(&c.items[i]) != nil {
		return http.StatusBadRequest, nil
	}
	c.items[i].ID = r.PathValue("id")
	item := c.items[i]
	if r.Method == http.MethodDelete {
		c.items = slices.Delete(c.items, i, i+1)
	}
	return http.StatusOK, item
}
