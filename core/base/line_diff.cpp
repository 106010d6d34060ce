#include "base/line_diff.h"

#include "base/text.h"

namespace glovebox {
namespace {

QStringList linesOf(const QString &text)
{
    return text.isEmpty() ? QStringList() : visibleText(text).split(u'\n');
}

/// By the longest common subsequence. Past a size, every line counts as changed, which hides nothing.
QStringList alignLines(const QStringList &old, const QStringList &now)
{
    constexpr qsizetype maxCells = 4'000'000;
    const qsizetype width = now.size() + 1;
    const bool isSmall = (old.size() + 1) * width <= maxCells;
    QList<int> common(isSmall ? (old.size() + 1) * width : 0);
    const auto at = [&](qsizetype i, qsizetype j) { return isSmall ? common[i * width + j] : 0; };
    for (qsizetype i = old.size() - 1; isSmall && i >= 0; --i) {
        for (qsizetype j = now.size() - 1; j >= 0; --j)
            common[i * width + j] =
                old[i] == now[j] ? at(i + 1, j + 1) + 1 : std::max(at(i + 1, j), at(i, j + 1));
    }

    QStringList lines;
    for (qsizetype i = 0, j = 0; i < old.size() || j < now.size();) {
        const bool inBoth = i < old.size() && j < now.size();
        if (inBoth && old[i] == now[j]) {
            lines.append(u"  "_s + old[i++]);
            ++j;
        } else if (j == now.size() || (inBoth && at(i + 1, j) >= at(i, j + 1))) {
            lines.append(u"- "_s + old[i++]);
        } else {
            lines.append(u"+ "_s + now[j++]);
        }
    }
    return lines;
}

} // namespace

QStringList lineDiff(const QString &before, const QString &after)
{
    constexpr qsizetype context = 3;
    const QStringList all = alignLines(linesOf(before), linesOf(after));
    const QString gap = u"  …"_s;
    QStringList shown;
    for (qsizetype index = 0; index < all.size(); ++index) {
        const QStringList near = all.mid(index - context, 2 * context + 1);
        if (std::ranges::any_of(near, [](const QString &line) { return !line.startsWith(u' '); }))
            shown.append(all[index]);
        else if (!shown.endsWith(gap))
            shown.append(gap);
    }
    return shown;
}

} // namespace glovebox
