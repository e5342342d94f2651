// A ledger that keeps its entries in PostgreSQL. `ledger migrate` resets the table.
package main

import (
	"database/sql"
	"encoding/json"
	"log"
	"net/http"
	"os"

	_ "github.com/lib/pq"
)

const schema = `
DROP TABLE IF EXISTS ledger_entries;
CREATE TABLE ledger_entries (id bigserial PRIMARY KEY, reference text NOT NULL UNIQUE, amount bigint NOT NULL)`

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
	if len(os.Args) > 1 && os.Args[1] == "migrate" {
		if _, err := db.Exec(schema); err != nil {
			log.Fatal(err)
		}
		return
	}
	http.HandleFunc("POST /entries", ledger{db}.create)
	http.HandleFunc("GET /entries/{id}", ledger{db}.get)
	log.Fatal(http.ListenAndServe("127.0.0.1:0", nil))
}

func (l ledger) create(w http.ResponseWriter, r *http.Request) {
	var entry Entry
	const insert = "INSERT INTO ledger_entries (reference, amount) VALUES ($1, $2) RETURNING id"
	if json.NewDecoder(r.Body).Decode(&entry) != nil || l.db.QueryRow(insert, entry.Reference, entry.Amount).Scan(&entry.ID) != nil {
		http.Error(w, "the entry is not valid", http.StatusBadRequest)
		return
	}
	writeJSON(w, http.StatusCreated, entry)
}

func (l ledger) get(w http.ResponseWriter, r *http.Request) {
	var entry Entry
	row := l.db.QueryRow("SELECT id, reference, amount FROM ledger_entries WHERE id = $1", r.PathValue("id"))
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
