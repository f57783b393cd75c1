#include "widgets/table/keypad.h"

#include "widgets/common/painting.h"
#include "widgets/table/lettering.h"

#include <QScopedValueRollback>

namespace adjutant::ui {
namespace {

/// Quieter than a button, so that it is not taken for a box of the slate.
class Key : public Button {
public:
    Key(const QString& title, std::function<void()> action) : Button(title, std::move(action)) {}

    QSize sizeHint() const override { return {targetSize(), targetSize()}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Colours& c = colours();
        if (isEnabled())
            paintBox(painter, rect(), underMouse() || isDown() ? c.accentSoft : c.window,
                     hasFocus() ? c.accent : QColor(), 2);
        painter.setFont(sizedFont(15, QFont::DemiBold));
        painter.setPen(isEnabled() ? c.text : c.border);
        paintLine(painter, rect(), title(), Qt::AlignHCenter);
    }
};

} // namespace

Keypad::Keypad(Send send) : send_(std::move(send)) {
    setObjectName("keypad");
    setLayout(row({}, px(3)));
    for (const QChar digit : QString("1234567890"))
        keys_.insert(digit, addKey(digit, digit, ask::Type{digit}));
    keys_.insert(u'+', addKey("+", words("Plus"), ask::Type{"+"}));
    keys_.insert(u'-', addKey("−", words("Minus"), ask::Type{"-"}));
    keys_.insert(u'.', addKey(".", words("Decimal point"), ask::Type{"."}));
    keys_.insert(u',', addKey(",", words("Comma"), ask::Type{","}));
    keys_.insert(u' ', addKey(words("OK"), words("That is the whole number"), ask::Type{" "}));
    addKey("←", words("Backspace##key"), ask::Press{ask::Key::Backspace});
    keys_.insert(u'\t', addKey(words("Pass##a row"), words("Pass this row"), ask::Press{ask::Key::Tab}));
}

Button* Keypad::addKey(const QString& title, const QString& name, const TableCommand& command) {
    auto* key = new Key(title, [this, command] {
        const QScopedValueRollback tapping(tapping_, true);
        send_(command);
    });
    key->setAccessibleName(name);
    key->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    key->setToolTip(title == name ? QString() : plainTip(name));
    static_cast<QBoxLayout*>(layout())->addWidget(key, qMax(2, static_cast<int>(title.size()) - 1));
    return key;
}

void Keypad::present(const QString& keys) {
    for (auto key = keys_.cbegin(); key != keys_.cend(); ++key) {
        (*key)->setEnabled(keys.contains(key.key()));
        if (QStringView(u"-.,\t").contains(key.key()))
            (*key)->setVisible((*key)->isEnabled());
    }
}

} // namespace adjutant::ui
