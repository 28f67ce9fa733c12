package magajaja

import "dinotable/app/internal/formation"

// Formations is nil: there are no armies.
func (room) Formations() *formation.Format { return nil }
