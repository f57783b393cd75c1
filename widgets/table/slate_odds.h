#pragma once

#include "model/table/view.h"

#include <QObject>

#include <memory>

namespace adjutant::ui {

/// A line of odds for each ruling on a slate. They are worked out on another thread after the repaint, and kept for as
/// long as their ruling does not change.
class SlateOdds : public QObject {
public:
    /// `arrived` is called when there are more lines.
    explicit SlateOdds(std::function<void()> arrived) : arrived_(std::move(arrived)) {}
    SlateOdds(const SlateOdds&) = delete;
    SlateOdds& operator=(const SlateOdds&) = delete;
    ~SlateOdds() override;

    /// Returns at once.
    void follow(const QList<view::RulingOdds>& rulings, const QSet<QString>& hiddenUnits);
    /// By the ruling's place on the slate.
    QHash<int, QString> lines() const;

private:
    struct Job;

    void start();
    void abandon();

    std::function<void()> arrived_;
    QList<view::RulingOdds> rulings_;
    QSet<QString> hiddenUnits_;
    QHash<int, Text> known_; ///< by version
    std::shared_ptr<Job> job_;
    bool starting_ = false;
};

} // namespace adjutant::ui
