//go:build go1.21

package survey

import (
	"slices"

	"contractgate/internal/client"
	"contractgate/internal/conform"
	"contractgate/internal/journal"
	"contractgate/internal/protocol"
	"contractgate/internal/run"
	"contractgate/internal/words"
)

func reportReach(p *protocol.Plan, j *journal.Journal) {
	best := map[string]*client.Response{}
	for _, each := range p.Steps {
		if seen := j.Observations[each.ID]; seen != nil && p.Operations[each.Operation].Documented {
			for _, response := range seen.All() {
				if best[each.Operation] == nil || response.Reached() && (response != seen.Probe || each.Credentials != "") {
					best[each.Operation] = response
				}
			}
		}
	}
	for key, response := range best {
		found := &protocol.Reach{Key: key, Reached: response.Reached()}
		if !found.Reached {
			found.Request, found.Status, found.Guessed, found.Unrouted = response.Request, response.Status, response.Guessed, response.Unrouted()
			found.WaitsOn, found.LongShot, found.Wall = response.WaitsOn, response.LongShot, response.Wall
			found.Refusals = refusalsOf(response)
			if found.Answer = response.Excerpt(); response.Failure != nil {
				found.Answer = response.Failure.Message
			}
		} else if valid := j.Observations[key]; valid != nil && valid.Stuck() != nil {
			// The control of some probe got through. What rests on the operation's own requests still needs them mended.
			found.Refusals = refusalsOf(valid.Stuck())
		}
		run.Report(protocol.Record{Operation: found})
	}
}

// reportAnswers sums up each request that was answered alike whenever it was sent.
func reportAnswers(p *protocol.Plan, j *journal.Journal) {
	for _, step := range p.Steps {
		seen := j.Observations[step.ID]
		if seen == nil {
			continue
		}
		var variants []string
		byVariant := map[string][]*client.Response{}
		for _, response := range seen.Judged() {
			if byVariant[response.Variant] == nil {
				variants = append(variants, response.Variant)
			}
			byVariant[response.Variant] = append(byVariant[response.Variant], response)
		}
		for _, variant := range variants {
			if answer := answerOf(byVariant[variant], step.Pairs == nil && step.Credentials == ""); answer != nil {
				run.Report(protocol.Record{Answer: answer})
			}
		}
	}
}

func answerOf(responses []*client.Response, withContent bool) *protocol.Answer {
	first := responses[0]
	if slices.ContainsFunc(responses, func(each *client.Response) bool {
		return each.Failure != nil || each.Status != first.Status || each.Invalid || each.Wall != "" || each.Unrouted() || each.Status < 400 && !each.Reached()
	}) {
		return nil
	}
	answer := &protocol.Answer{Step: first.Step, Variant: first.Variant, Status: first.Status, WithCredentials: first.WithCredentials, Guessed: len(first.Guessed), After: first.After}
	documented := first.Spec().ResponseFor(first.Status)
	if documented == nil || first.Status/100 != 4 && !(withContent && first.Succeeded()) {
		return answer
	}
	for _, header := range documented.Headers {
		if first.Header.Get(header.Name) != "" {
			answer.Headers = append(answer.Headers, header.Name)
		}
	}
	sent := conform.Inventory(responses)
	answer.Undocumented = sent.Undocumented
	for _, place := range sent.InOrder {
		if place.Values > 0 && place.WrongType == nil && !place.WriteOnly {
			answer.Fields = append(answer.Fields, protocol.SentField{Path: place.Path, Zero: !place.NonZero, Off: len(place.Broken) > 0, Displaced: !place.InPlace})
		}
	}
	return answer
}

func refusalsOf(first *client.Response) (refusals []protocol.Refusal) {
	for _, each := range append([]*client.Response{first}, first.Earlier...) {
		refusal := protocol.Refusal{Status: each.Status, Text: each.LongExcerpt(), Sent: map[string]string{}}
		for name, value := range each.Sent {
			if !run.IsSecretName(name) {
				refusal.Sent[name] = words.Shorten(value, 200)
			}
		}
		if each.Status >= 400 && !slices.ContainsFunc(refusals, func(other protocol.Refusal) bool { return other.Text == refusal.Text }) {
			refusals = append(refusals, refusal)
		}
	}
	return refusals
}
