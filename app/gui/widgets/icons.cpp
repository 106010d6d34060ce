#include "widgets/icons.h"

#include "base/files.h"
#include "base/json.h"
#include "widgets/svg_path.h"

#include <QApplication>
#include <QBuffer>
#include <QIconEngine>
#include <QImageReader>
#include <QPainter>

static void loadIcons()
{
    Q_INIT_RESOURCE(icons); // Works only outside any namespace.
}

namespace glovebox::gui {
namespace {

const Json &symbolNamed(const QString &name)
{
    static const Json symbols = (loadIcons(), readJsonFile(u":/icons/symbols.json"_s).value_or(Json()));
    return member(symbols, name.toStdString());
}

/// The fallback theme has none of our icons, nor those of Qt's widgets, and finding that out takes a look
/// into each of its 650 folders for each icon.
bool keepOnlyARealTheme()
{
    const bool isReal = !QIcon::themeName().isEmpty() && QIcon::themeName() != u"hicolor";
    if (!isReal)
        QIcon::setThemeSearchPaths({u":/icons"_s});
    return isReal;
}

/// Draws in the palette's colour of the moment, at any scale.
class SymbolEngine : public QIconEngine {
public:
    explicit SymbolEngine(QString name)
        : m_name(std::move(name))
    {
    }

    [[nodiscard]] QIconEngine *clone() const override { return new SymbolEngine(m_name); }

    void paint(QPainter *painter, const QRect &box, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        paintSymbol(*painter, box, m_name,
                    QApplication::palette().color(
                        mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                        mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QString m_name;
};

} // namespace

QIcon applicationIcon()
{
    loadIcons();
    return QIcon(u":/icons/glovebox.png"_s);
}

QIcon symbolIcon(const QString &name)
{
    static const bool hasTheme = keepOnlyARealTheme();
    const QString inTheme = textAt(symbolNamed(name), "theme");
    const QIcon own(new SymbolEngine(name));
    return hasTheme && !inTheme.isEmpty() ? QIcon::fromTheme(inTheme, own) : own;
}

void paintSymbol(QPainter &painter, const QRectF &box, const QString &name, const QColor &colour)
{
    constexpr double grid = 24;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / grid, box.height() / grid);
    painter.strokePath(svgPath(textAt(symbolNamed(name), "path")),
                       QPen(colour, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

void Emblem::paint(QPainter &painter, const QRectF &box) const
{
    // White is readable on each.
    constexpr std::array<QRgb, 8> tiles{0x2874a6, 0x1e8477, 0x7d56b3, 0xb3541e,
                                        0xb0406f, 0x4a7c2f, 0x4f5fb8, 0x5d6d7e};
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (picture.isNull()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(tiles.at(qChecksum(name.toUtf8()) % tiles.size())));
        painter.drawRoundedRect(box, box.width() / 4.5, box.width() / 4.5);
    } else {
        QRectF fitted({}, QSizeF(picture.size()).scaled(box.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(box.center());
        painter.drawImage(fitted, picture);
    }

    if (const double inset = box.width() / 6; !symbol.isEmpty()) {
        paintSymbol(painter, box.adjusted(inset, inset, -inset, -inset), symbol, Qt::white);
    } else if (picture.isNull()) {
        QFont font = painter.font();
        font.setPixelSize(static_cast<int>(box.height() / 2));
        font.setBold(true);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(box, Qt::AlignCenter, name.left(1).toUpper());
    }
    painter.restore();
}

EmblemView::EmblemView(int size, Emblem emblem)
    : m_emblem(std::move(emblem))
{
    setFixedSize(size, size);
}

void EmblemView::setEmblem(const Emblem &emblem)
{
    m_emblem = emblem;
    update();
}

void EmblemView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    m_emblem.paint(painter, rect());
}

QImage decodePicture(const QByteArray &bytes, int longestSide)
{
    constexpr qint64 maxPixels = 32'000'000;
    QBuffer buffer;
    buffer.setData(bytes);
    // Named, so that no other decoder so much as looks at them.
    QImageReader reader(&buffer, bytes.startsWith("\xFF\xD8") ? "jpeg" : "png");
    reader.setAutoDetectImageFormat(false);
    const QSize size = reader.size();
    if (size.isEmpty() || qint64{size.width()} * size.height() > maxPixels)
        return {};
    const QImage picture = reader.read();
    return std::max(picture.width(), picture.height()) > longestSide
               ? picture.scaled(longestSide, longestSide, Qt::KeepAspectRatio, Qt::SmoothTransformation)
               : picture;
}

} // namespace glovebox::gui
