package study

import (
	"strings"

	"dinotable/app/internal/screen"
	"dinotable/game/record"
	"dinotable/widgets"
)

// withoutQuestion leaves a step its words, and has the lesson make its move.
func withoutQuestion(step record.Step) record.Step {
	if step.Refused == "" {
		step.Play = step.Action()
	}
	step.Try, step.Find, step.Ask, step.Answer, step.Wrong, step.AlsoWrong = "", "", false, "", "", ""
	return step
}

// chooseQuestion offers the questions that suit the step.
func (w *Writer) chooseQuestion() {
	become := func(change func(*record.Step)) func() {
		return func() {
			w.changeStep(func(step *record.Step) {
				*step = withoutQuestion(*step)
				change(step)
			})
		}
	}
	step := w.current()
	choices := []widgets.Button{{Name: "choice", Icon: "ui-list", Text: w.Say("writer.question.choice"), Press: w.askChoices}}
	if withoutQuestion(step).Play != "" {
		choices = append(choices,
			widgets.Button{Name: "try", Icon: "hand", Text: w.Say("writer.question.try"), Press: become(func(s *record.Step) { s.Try, s.Play = s.Play, "" })},
			widgets.Button{Name: "find", Icon: "ui-hint", Text: w.Say("writer.question.find"), Press: become(func(s *record.Step) { s.Find, s.Play = s.Play, "" })})
	}
	if w.now.draft.Battle(w.now.step) {
		choices = append(choices, widgets.Button{Name: "who wins", Icon: "fx-clash", Text: w.Say("study.lesson.who_wins"), Press: become(func(s *record.Step) { s.Ask = true })})
	}
	if asks(step) {
		choices = append(choices, widgets.Button{Name: "no question", Icon: "ui-bin", Text: w.Say("writer.question.without"), Press: become(func(*record.Step) {})})
	}
	for i := range choices {
		choices[i].Tone, choices[i].Small = widgets.Inset, true
	}
	w.Dialogs.Offer("fx-question", "writer.question.which", choices)
}

func asks(step record.Step) bool {
	return step.Try != "" || step.Find != "" || step.Ask || step.Answer != ""
}

// askChoices asks for a question and its answers in turn. Whatever has been typed is kept, if she stops half way.
func (w *Writer) askChoices() {
	old := w.current()
	screen.AskText(w.Shell, w.Say("writer.ask.question"), old.Say, func(question record.Sentence) {
		w.changeStep(func(step *record.Step) { step.Say = question })
		screen.AskText(w.Shell, w.Say("writer.ask.right"), old.Answer, func(right record.Name) {
			screen.AskText(w.Shell, w.Say("writer.ask.wrong"), old.Wrong, func(wrong record.Name) {
				if right == "" || wrong == "" || strings.EqualFold(string(right), string(wrong)) {
					w.Dialogs.Tell(w.Say("writer.question.two_answers"))
					return
				}
				w.changeStep(func(step *record.Step) {
					*step = withoutQuestion(*step)
					step.Answer, step.Wrong = right, wrong
				})
				w.askThirdChoice(old.AlsoWrong)
			})
		})
	})
}

func (w *Writer) askThirdChoice(old record.Name) {
	screen.AskText(w.Shell, w.Say("writer.ask.also_wrong"), old, func(third record.Name) {
		if step := w.current(); !strings.EqualFold(string(third), string(step.Answer)) && !strings.EqualFold(string(third), string(step.Wrong)) {
			w.changeStep(func(step *record.Step) { step.AlsoWrong = third })
		}
	})
}
