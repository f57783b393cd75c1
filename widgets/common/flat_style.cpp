#include "widgets/common/flat_style.h"

#include "widgets/common/painting.h"

#include <QStyleOption>

namespace adjutant::ui {
namespace {

void paintField(QPainter& painter, const QStyleOption& option) {
    const bool focused = option.state.testFlag(QStyle::State_HasFocus);
    const Colours& c = colours();
    paintBox(painter, option.rect, option.state.testFlag(QStyle::State_Enabled) ? c.card : c.window,
             focused ? c.accent : c.field, focused ? 2 : 1);
}

void paintCheckBox(QPainter& painter, const QStyleOption& option) {
    const bool on = option.state.testFlag(QStyle::State_On);
    const Colours& c = colours();
    paintBox(painter, option.rect, on ? c.accent : c.card, on ? c.accent : c.muted, 1, px(4));
    if (on)
        paintMark(painter, option.rect, Mark::Tick, c.onStrong);
}

void paintScrollBar(QPainter& painter, const QRect& slider, bool vertical) {
    const int inset = 3;
    paintBox(painter, vertical ? slider.adjusted(inset, 1, -inset, -1) : slider.adjusted(1, inset, -1, -inset),
             colours().field, {}, 0, 3);
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelButtonCommand || (element == PE_PanelLineEdit && frame && frame->lineWidth > 0))
        paintField(*painter, *option);
    else if (element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck)
        paintCheckBox(*painter, *option);
    else if (element == PE_FrameFocusRect)
        paintBox(*painter, option->rect, Qt::transparent, colours().accent, 1, px(4));
    else if (element == PE_Frame)
        paintBox(*painter, option->rect, Qt::transparent, colours().border, 1, 0);
    else if (element != PE_FrameLineEdit)
        QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        painter->fillRect(option->rect, colours().card);
        painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), colours().border);
    } else if (element != CE_Splitter) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    if (control == CC_ComboBox) {
        paintField(*painter, *option);
        paintMark(*painter, QRect(option->rect.right() - px(22), option->rect.top(), px(18), option->rect.height()),
                  Mark::Down, colours().muted);
    } else if (control == CC_SpinBox) {
        paintField(*painter, *option);
        paintMark(*painter, subControlRect(control, option, SC_SpinBoxUp, widget), Mark::Up, colours().muted);
        paintMark(*painter, subControlRect(control, option, SC_SpinBoxDown, widget), Mark::Down, colours().muted);
    } else if (control == CC_ScrollBar) {
        const auto* bar = static_cast<const QStyleOptionSlider*>(option);

        if (bar->maximum > bar->minimum)
            paintScrollBar(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget),
                           !option->state.testFlag(State_Horizontal));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const {
    QSize wanted = QProxyStyle::sizeFromContents(type, option, size, widget);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    if (item && item->menuItemType == QStyleOptionMenuItem::Separator)
        return wanted;
    for (const auto target : {CT_PushButton, CT_LineEdit, CT_ComboBox, CT_SpinBox, CT_CheckBox, CT_RadioButton,
                              CT_ItemViewItem, CT_MenuItem, CT_HeaderSection, CT_TabBarTab})
        if (type == target)
            wanted.setHeight(qMax(wanted.height(), targetSize()));
    if (type == CT_ComboBox || type == CT_SpinBox || type == CT_LineEdit)
        wanted.rwidth() += px(12);
    if (type == CT_MenuItem) // Fusion reckons with its own smaller tick box
        wanted.rwidth() += px(20);
    return wanted;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const QRect rect = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame && frame->lineWidth > 0 ? rect.adjusted(px(6), 0, -px(4), 0) : rect;
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const QRect rect = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? rect.adjusted(px(5), 0, 0, 0) : rect;
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return px(18);
    case PM_CheckBoxLabelSpacing:
    case PM_RadioButtonLabelSpacing:
        return px(8);
    case PM_ScrollBarExtent:
        return 12;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* returned) const {
    if (hint == SH_ComboBox_Popup || hint == SH_EtchDisabledText || hint == SH_DialogButtonBox_ButtonsHaveIcons)
        return 0;
    if (hint == SH_ComboBox_AllowWheelScrolling) // or scrolling down a form would change what it passes over
        return 0;
    if (hint == SH_Table_GridLineColor)
        return static_cast<int>(colours().border.rgba());
    return QProxyStyle::styleHint(hint, option, widget, returned);
}

} // namespace adjutant::ui
