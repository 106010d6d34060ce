#include "functions/schema_form.h"

#include "base/text.h"
#include "widgets/look.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace glovebox::gui {
namespace {

constexpr std::size_t maxShown = 200;

QString asText(const Json &value)
{
    return visibleLine(value.is_string() ? value.get<QString>()
                                         : QString::fromUtf8(toJsonLine(value)).trimmed());
}

} // namespace

SchemaForm::SchemaForm(const Json &schema)
{
    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    const Json &required = member(schema, "required");
    for (const auto &item : member(schema, "properties").items()) {
        if (m_fields.size() == maxShown)
            break;
        const Json &property = item.value();
        QWidget *editor = member(property, "enum").is_array()
                              ? addChoice(item.key(), member(property, "enum"))
                          : textAt(property, "type") == u"boolean" ? addChoice(item.key(), {true, false})
                                                                   : addText(item.key(), property);
        const QString name = visibleLine(toQString(item.key()), 30);
        const bool isRequired = std::find(required.begin(), required.end(), item.key()) != required.end();
        editor->setObjectName(u"argument "_s + name);
        editor->setAccessibleName(name);
        QLabel *label = plainLabel(isRequired ? name : tr("%1 (optional)").arg(name));
        label->setWordWrap(false);
        label->setMinimumWidth(0);
        form->addRow(label, editor);
    }
}

QWidget *SchemaForm::addChoice(const std::string &name, const Json &choices)
{
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->addItem({});
    for (std::size_t index = 0; index < std::min(choices.size(), maxShown); ++index)
        box->addItem(asText(choices[index]));
    m_fields.push_back({name, [box, choices = Json(choices)]() -> Result<Json> {
                            return box->currentIndex() == 0
                                       ? Json()
                                       : choices[static_cast<std::size_t>(box->currentIndex() - 1)];
                        }});
    return box;
}

QWidget *SchemaForm::addText(const std::string &name, const Json &property)
{
    const QString type = textAt(property, "type");
    const QString description = textAt(property, "description").simplified();
    auto *edit = new QLineEdit;
    edit->setPlaceholderText(visibleLine(
        type == u"string" ? description
                          : tr("%1, as JSON. %2").arg(type.isEmpty() ? tr("any value") : type, description)));
    connect(edit, &QLineEdit::returnPressed, this, &SchemaForm::submitted);
    m_fields.push_back({name, [edit, name, isText = type == u"string"]() -> Result<Json> {
                            if (edit->text().isEmpty())
                                return Json();
                            return isText ? Json(edit->text())
                                          : parseJson(edit->text().toUtf8(),
                                                      tr("The argument “%1”").arg(toQString(name)));
                        }});
    return edit;
}

Result<Json> SchemaForm::arguments() const
{
    Json values = Json::object();
    for (const Field &field : m_fields) {
        TRY_ASSIGN(Json value, field.value());
        if (!value.is_null())
            values[field.name] = std::move(value);
    }
    return values;
}

} // namespace glovebox::gui
