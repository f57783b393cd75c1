#pragma once

#include <QList>

#include <algorithm>
#include <iterator>

namespace adjutant {

/// A list whose copies share it a chunk at a time. A change to one item of a copy costs a chunk, where a QList would
/// copy every item. Each ruling works on a copy of the battle, so a whole army's tests would cost its square.
template <class Item>
class ChunkedList {
    using Chunk = QList<Item>;

    template <class Held>
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = Item;
        using difference_type = qsizetype;
        using reference = std::conditional_t<std::is_const_v<Held>, const Item&, Item&>;
        using pointer = std::remove_reference_t<reference>*;

        Iterator() = default;
        explicit Iterator(Held* chunk) : chunk_(chunk) {}

        reference operator*() const { return (*chunk_)[place_]; }
        pointer operator->() const { return &**this; }
        Iterator& operator++() {
            if (++place_ == chunk_->size())
                *this = Iterator(chunk_ + 1);
            return *this;
        }
        Iterator operator++(int) {
            const Iterator earlier = *this;
            ++*this;
            return earlier;
        }
        bool operator==(const Iterator&) const = default;

    private:
        Held* chunk_ = nullptr;
        qsizetype place_ = 0;
    };

public:
    using value_type = Item;
    using iterator = Iterator<Chunk>;
    using const_iterator = Iterator<const Chunk>;

    ChunkedList() = default;
    explicit ChunkedList(const QList<Item>& items) {
        for (const Item& item : items)
            *this << item;
    }

    const_iterator begin() const { return const_iterator(chunks_.constData()); }
    const_iterator end() const { return const_iterator(chunks_.constData() + chunks_.size()); }
    iterator begin() { return iterator(chunks_.data()); }
    iterator end() { return iterator(chunks_.data() + chunks_.size()); }

    qsizetype size() const { return size_; }
    bool isEmpty() const { return size_ == 0; }
    bool empty() const { return isEmpty(); }
    const Item& first() const { return chunks_.first().first(); }
    const Item& last() const { return chunks_.last().last(); }
    const Item& operator[](qsizetype place) const { return at(chunks_, place); }
    Item& operator[](qsizetype place) { return at(chunks_, place); }
    QList<Item> toList() const { return {begin(), end()}; }

    ChunkedList& operator<<(const Item& item) {
        if (chunks_.isEmpty() || chunks_.constLast().size() == chunkSize)
            chunks_.emplace_back();
        chunks_.last() << item;
        ++size_;
        return *this;
    }
    template <class Unwanted>
    void removeIf(Unwanted isUnwanted) {
        for (qsizetype place = chunks_.size() - 1; place >= 0; --place) {
            if (std::ranges::none_of(chunks_.at(place), isUnwanted))
                continue;
            size_ -= chunks_[place].removeIf(isUnwanted);
            if (chunks_.at(place).isEmpty())
                chunks_.removeAt(place);
        }
    }
    void clear() { *this = {}; }

    /// Whether both are as long, and their items `alike` pair by pair. A chunk that they share is not read.
    template <class Alike>
    bool matches(const ChunkedList& other, Alike alike) const {
        const auto chunksMatch = [&](const Chunk& ours, const Chunk& theirs) {
            return ours.isSharedWith(theirs) || std::ranges::equal(ours, theirs, alike);
        };
        return std::ranges::equal(chunks_, other.chunks_, {}, &Chunk::size, &Chunk::size)
                   ? std::ranges::equal(chunks_, other.chunks_, chunksMatch)
                   : std::ranges::equal(*this, other, alike);
    }
    bool operator==(const ChunkedList& other) const { return size_ == other.size_ && matches(other, std::equal_to()); }

private:
    static constexpr qsizetype chunkSize = 16;

    template <class Chunks>
    static auto& at(Chunks& chunks, qsizetype place) {
        qsizetype chunk = 0;
        for (; place >= chunks.at(chunk).size(); ++chunk)
            place -= chunks.at(chunk).size();
        return chunks[chunk][place];
    }

    QList<Chunk> chunks_; ///< none is empty
    qsizetype size_ = 0;
};

} // namespace adjutant
