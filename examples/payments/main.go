// A small payments API that conforms to openapi.yaml. The cases beside it each plant one change.
package main

import (
	"cmp"
	"log"
	"net/http"
	"os"
)

const apiKey = "example-key-1"

func main() {
	store := &store{payouts: []Payout{}}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /v1/health", health)
	mux.HandleFunc("GET /v1/balance", requireKey(store.balance))
	mux.HandleFunc("GET /v1/payouts", requireKey(store.listPayouts))
	mux.HandleFunc("POST /v1/payouts", requireKey(store.createPayout))
	mux.HandleFunc("GET /v1/payouts/{id}", requireKey(store.getPayout))
	mux.HandleFunc("DELETE /v1/payouts/{id}", requireKey(store.cancelPayout))
	log.Fatal(http.ListenAndServe(cmp.Or(os.Getenv("ADDRESS"), "127.0.0.1:0"), mux))
}

func requireKey(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-Api-Key") != apiKey {
			writeError(w, http.StatusUnauthorized, "a valid API key is required")
			return
		}
		next(w, r)
	}
}
