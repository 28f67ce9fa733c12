package remote

import (
	"embed"
	"html/template"
	"net/http"
	"sync"

	"dinotable/app/internal/words"
	"dinotable/assets"
)

//go:embed page
var page embed.FS

//go:embed page.html
var pageSource string

var pageTemplate = sync.OnceValue(func() *template.Template { return template.Must(template.New("page").Parse(pageSource)) })

// pageNotes is all that the page must say by itself, when it has no frame to show.
var pageNotes = map[refusal]words.Key{
	full:         "phones.page.full",
	"connecting": "phones.page.connecting", "lost": "phones.page.lost", "unreachable": "phones.page.unreachable",
	noSeat: "phones.page.type_code", wrongCode: "phones.page.wrong", mustWait: "phones.page.wait", usedLink: "phones.page.used",
	givenAway: "phones.page.given_away", elsewhere: "phones.page.elsewhere", tableLeft: "phones.page.left",
}

// pageFacts is what the page is told before it has a seat.
type pageFacts struct {
	Language                                          words.Language
	Notes                                             map[refusal]string
	Code, Join, PlayHere                              string
	ShortestSide, LongestSide, MostPixels, CodeLength int
}

func newPageFacts(w words.Language) pageFacts {
	facts := pageFacts{
		Language: w, Notes: map[refusal]string{}, Code: w.Say("phones.page.code"), Join: w.Say("phones.page.join"), PlayHere: w.Say("phones.page.play_here"),
		ShortestSide: shortestSide, LongestSide: longestSide, MostPixels: mostPixels, CodeLength: codeLength,
	}
	for name, key := range pageNotes {
		facts.Notes[name] = w.Say(key)
	}
	return facts
}

func (s *Server) servePage(w http.ResponseWriter, _ *http.Request) {
	var language words.Language
	if s.onStage(func() { language = s.config.Language() }) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_ = pageTemplate().Execute(w, newPageFacts(language)) // the device may have gone
	}
}

func serveIcon(w http.ResponseWriter, _ *http.Request) {
	_, _ = w.Write(assets.Icon()) // the device may have gone
}
