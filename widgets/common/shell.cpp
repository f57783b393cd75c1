#include "widgets/common/shell.h"

#include "model/base/error.h"
#include "widgets/common/controls.h"

namespace adjutant::ui {

bool Shell::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        tell(error.text(), Tone::Bad);
        return false;
    }
}

Strip* screenHeader(Shell& shell, const QString& title) {
    auto* strip = new Strip;
    auto* back = new Button(
        "‹ " + words("Back"), [&shell] { shell.back(); }, Button::Look::Link);
    back->setKey(Qt::ALT | Qt::Key_Left)->setAccessibleName(words("Back"));
    strip->line()->addWidget(back);
    strip->line()->addSpacing(8);
    strip->line()->addWidget(label(title, Type::Title));
    strip->line()->addStretch(1);
    return strip;
}

} // namespace adjutant::ui
