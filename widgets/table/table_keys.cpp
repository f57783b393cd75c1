#include "widgets/table/table_keys.h"

#include "model/base/folding.h"
#include "model/battle/table_actions.h"
#include "widgets/common/platform_keys.h"

namespace adjutant::ui {
namespace {

/// The first free initial of its words, or else any free letter.
std::optional<Qt::Key> freeLetter(const Text& title, const QList<Qt::Key>& taken) {
    const QString plain = folded(title.toString()).toUpper();
    QString letters;
    for (const QString& word : plain.split(u' ', Qt::SkipEmptyParts))
        letters += word.front();
    for (const QChar letter : letters + plain)
        if (letter >= u'A' && letter <= u'Z' && !taken.contains(static_cast<Qt::Key>(letter.unicode())))
            return static_cast<Qt::Key>(letter.unicode());
    return {};
}

bool shareAPhase(const Procedure& one, const Procedure& other) {
    return one.always || other.always ||
           std::ranges::any_of(one.phases, [&](const QString& phase) { return other.phases.contains(phase); });
}

std::optional<ask::Key> namedKey(int key) {
    switch (key) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return ask::Key::Enter;
    case Qt::Key_Escape:
        return ask::Key::Escape;
    case Qt::Key_Tab:
        return ask::Key::Tab;
    case Qt::Key_Backspace:
        return ask::Key::Backspace;
    case Qt::Key_Left:
        return ask::Key::Left;
    case Qt::Key_Right:
        return ask::Key::Right;
    case Qt::Key_Up:
        return ask::Key::Up;
    case Qt::Key_Down:
        return ask::Key::Down;
    default:
        return {};
    }
}

} // namespace

QString nameOf(QKeyCombination key) {
    return QKeySequence(key).toString(QKeySequence::NativeText);
}

QHash<ProcedureId, Qt::Key> actionKeys(const RuleSet& rules) {
    const QList<Procedure> procedures = rules.info().procedures + tableActions();
    QHash<ProcedureId, Qt::Key> keys;
    for (const Procedure& procedure : procedures) {
        if (!procedure.always && procedure.phases.isEmpty())
            continue;
        QList<Qt::Key> taken{shortcut::change.key(), shortcut::dieByDie.key(), shortcut::why.key()};
        taken << deadWithAlt;
        for (const Procedure& earlier : procedures)
            if (keys.contains(earlier.id) && shareAPhase(procedure, earlier))
                taken << keys[earlier.id];
        if (const auto letter = freeLetter(procedure.title, taken))
            keys.insert(procedure.id, *letter);
    }
    return keys;
}

QChar topRowDigit(const QKeyEvent& key) {
#if defined(Q_OS_MACOS)
    constexpr std::array<quint32, 10> codes{18, 19, 20, 21, 23, 22, 26, 28, 25, 29};
    const quint32 code = key.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    constexpr std::array<quint32, 10> codes{2, 3, 4, 5, 6, 7, 8, 9, 10, 11};
    const quint32 code = key.nativeScanCode();
#else
    constexpr std::array<quint32, 10> codes{10, 11, 12, 13, 14, 15, 16, 17, 18, 19};
    const quint32 code = key.nativeScanCode();
#endif
    const auto place = std::ranges::find(codes, code) - codes.begin();
    const bool isPlain =
        !key.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier | Qt::GroupSwitchModifier);
    return isPlain && place < std::ssize(codes) ? QChar::fromLatin1("1234567890"[place]) : QChar();
}

std::optional<TableCommand> commandFor(const QKeyEvent& key, bool wantsDigits) {
    // Ctrl with Alt is how Windows reports AltGr, which types.
    const Qt::KeyboardModifiers held = key.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (held != Qt::NoModifier && held != (Qt::ControlModifier | Qt::AltModifier))
        return {};
    if (const auto named = namedKey(key.key()))
        return ask::Press{*named};
    if (const QChar digit = topRowDigit(key); wantsDigits && !digit.isNull())
        return ask::Type{digit};
    if (!key.text().isEmpty() && key.text().front().isPrint())
        return ask::Type{key.text()};
    return {};
}

} // namespace adjutant::ui
