//go:build go1.21

package kinds

import (
	"net/http"

	"contractgate/internal/check"
	"contractgate/internal/conform"
	"contractgate/internal/protocol"
)

// OperationRegressed fails if a request that the base commit answers as documented is no longer
// answered so.
type OperationRegressed struct {
	Controls []Control
	Sent     []Sent
}

func init() { register(OperationRegressed{}) }

// Assert holds the responses to the table.
func (table OperationRegressed) Assert(c *check.Check) {
	successes, ok := assertStillAccepted(c, table.Controls)
	// An operation that fails is one drift, whatever else follows from that.
	if !ok {
		return
	}
	seen := assertStillSent(c, successes, table.Sent)
	for _, row := range table.Sent {
		// Swagger 2.0 cannot forbid a null, so only the base shows that the value is gone.
		if place := seen.At(row.Path); row.Header == "" && place != nil && !place.NonZero && place.WrongType != nil && place.WrongType.Value.Kind == "null" {
			c.BrokenAt(place.WrongType.Response, protocol.Breach{Comparison: conform.At(place.Path, "no_longer_sent"), Place: place.SpecPlace}, place.WrongType.Field)
		}
	}
	for _, control := range table.Controls {
		if !control.Valid {
			control.assertStillRefused(c)
		}
	}
	c.NotObserved(nil, "The base commit answers no request of this operation as documented, so there is nothing to compare with.")
}

func (control Control) assertStillRefused(c *check.Check) {
	for _, response := range control.answersTo(c) {
		switch {
		case response.Unrouted(), response.Wall != "":
		case response.Status >= 500, gaveNoAnswer(response), response.Status/100 == 4 && !response.StatusIsCovered():
			c.Broken(response, control.changed(response, "error_changed"))
		case control.UnknownID && control.OnBase == http.StatusNotFound && response.Succeeded():
			c.Broken(response, control.changed(response, "unknown_id_found"))
		}
	}
}
