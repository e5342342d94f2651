// A ledger that keeps its entries in PostgreSQL.
package main

import (
	"database/sql"
	"encoding/json"
	"log"
	"net/http"
	"os"

	_ "github.com/lib/pq"
)

type Entry struct {
	ID        int64  `json:"id"`
	Reference string `json:"reference"`
	Amount    int64  `json:"amount"`
}

type ledger struct{ db *sql.DB }

func main() {
	db, err := sql.Open("postgres", os.Getenv("DATABASE_URL"))
	if err == nil {
		err = db.Ping()
	}
	if err != nil {
		log.Fatal(err)
	}
	http.HandleFunc("POST /entries", ledger{db}.create)
	http.HandleFunc("GET /entries/{id}", ledger{db}.get)
	log.Fatal(http.ListenAndServe("127.0.0.1:0", nil))
}

func (l ledger) create(w http.ResponseWriter, r *http.Request) {
	var entry Entry
	const insert = "INSERT INTO entries (reference, amount) VALUES ($1, $2) RETURNING id"
	if json.NewDecoder(r.Body).Decode(&entry) != nil || l.db.QueryRow(insert, entry.Reference, entry.Amount).Scan(&entry.ID) != nil {
		http.Error(w, "the entry is not valid", http.StatusBadRequest)
		return
	}
	writeJSON(w, http.StatusCreated, entry)
}

func (l ledger) get(w http.ResponseWriter, r *http.Request) {
	var entry Entry
	row := l.db.QueryRow("SELECT id, reference, amount FROM entries WHERE id = $1", r.PathValue("id"))
	if row.Scan(&entry.ID, &entry.Reference, &entry.Amount) != nil {
		http.Error(w, "no such entry", http.StatusNotFound)
		return
	}
	writeJSON(w, http.StatusOK, entry)
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(body)
}
