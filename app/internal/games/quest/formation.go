package quest

import "dinotable/app/internal/formation"

// Formations is nil: the pieces are always dealt.
func (room) Formations() *formation.Format { return nil }
