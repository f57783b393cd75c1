#pragma once

#include "model/procedure/question.h"

#include <QWidget>

#include <functional>

namespace adjutant::ui {

/// The control for any Question: a check box that carries the label, a drop-down list, or a field.
/// `changed` gets each valid value as the player makes it; text that is not valid is marked, and the value goes back to
/// what it was before the typing began. `value` may be none, for the question's default.
QWidget* fieldEditor(const Question& question, const Value& value, const std::function<void(const Value&)>& changed);

/// The same under its label, with its hint below.
QWidget* labelledField(const Question& question, const Value& value, const std::function<void(const Value&)>& changed);

} // namespace adjutant::ui
