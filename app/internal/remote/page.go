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

// pageFacts is what the page is told before it has a seat.
type pageFacts struct {
	words.Language
	LongestSide, MostPixels, CodeLength int
}

func (s *Server) servePage(w http.ResponseWriter, _ *http.Request) {
	facts := pageFacts{LongestSide: longestSide, MostPixels: mostPixels, CodeLength: codeLength}
	if s.onStage(func() { facts.Language = s.config.Language() }) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_ = pageTemplate().Execute(w, facts) // the device may have gone
	}
}

func serveIcon(w http.ResponseWriter, _ *http.Request) {
	_, _ = w.Write(assets.Icon()) // the device may have gone
}
