@param String message
@template.layout(title = "That did not work", body = @`
  <section class="card empty">
    <h1>That did not work</h1>
    <p id="problem">${message}</p>
    <p><a href="/">Back to the opportunities</a></p>
  </section>
`)
