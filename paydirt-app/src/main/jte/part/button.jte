@param String label
@param String operation
@param String field = "issues"
@param String subject
@param String back
@param String style = null
@param String key = null
<form method="post" action="/forms/${operation}">
  <input type="hidden" name="${field}" value="${subject}">
  <input type="hidden" name="back" value="${back}">
  <button class="${style}" data-key="${key}" aria-label="${label} ${subject}">${label}</button>
</form>
