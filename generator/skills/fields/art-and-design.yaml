field: Art and design
origin: model-written
skills:
- name: Visual arts
  description: Making images and objects as art.
  aliases: [studio art, fine arts, art making, artmaking, artistic practice]
  roles: [artist]
- name: Design fundamentals
  description: Organizing line, shape, color and space.
  aliases: [elements of design, two-dimensional design, visual composition, elements and principles of design, principles of design, visual design principles, 2-D design, 2D foundations]
  in_context: [principles of design, composition, 2D design]
  broader: [Visual arts]
- name: Color theory
  description: How colors combine and affect viewers.
  aliases: [color mixing, colour theory, color harmony, color palettes, color and design]
  broader: [Design fundamentals]
- name: Three-dimensional design
  description: Composing form, mass and space.
  aliases: [3D form, three-dimensional form, 3-D design, 3D foundations]
  broader: [Design fundamentals]
  requires: [Design fundamentals]
- name: Drawing
  description: Representing what is seen or imagined by hand.
  aliases: [observational drawing, freehand drawing, drawing techniques, drawing skills, drawing from observation, beginning drawing, drawing media]
  in_context: [Drawing]
  broader: [Visual arts]
- name: Figure drawing
  description: Drawing the human body from life.
  aliases: [life drawing, gesture drawing, human figure]
  broader: [Drawing]
  requires: [Drawing]
- name: Sketching
  description: Exploring ideas through quick drawings.
  aliases: [concept sketches, design sketching, hand sketching, rapid visualization]
  in_context: [Sketching]
  broader: [Drawing]
- name: Fine art painting
  description: Making pictures in oil, acrylic or watercolor.
  aliases: [acrylic painting, figure painting, landscape painting, portrait painting, beginning painting]
  in_context: [painting]
  broader: [Visual arts]
  requires: [Drawing]
- name: Sculpture
  description: Making art in three dimensions.
  in_context: [sculptural]
  roles: [sculptor]
  broader: [Visual arts]
- name: Pottery
  description: Shaping, glazing and firing clay.
  aliases: [wheel throwing, handbuilding, ceramic art, potter's wheel, kiln firing, ceramic sculpture]
  in_context: [ceramics]
  roles: [potter, ceramicist]
  broader: [Visual arts]
- name: Printmaking
  description: Making art by printing from plates and blocks.
  aliases: [intaglio, woodcut, relief printing, monotype]
  broader: [Visual arts]
  requires: [Drawing]
- name: Screen printing
  description: Printing through a stenciled mesh.
  aliases: [silkscreen, screenprinting, serigraphy]
  roles: [screen printer]
  broader: [Printmaking]
- name: Jewelry making
  description: Designing and making ornaments in metal and stone.
  aliases: [jewelry design, metalsmithing, goldsmithing, jewelry repair, jewelry metals]
  roles: [jeweler]
  broader: [Visual arts]
- name: Glass art
  description: Blowing, casting and fusing glass.
  aliases: [glassblowing, stained glass, glass blowing]
  broader: [Visual arts]
- name: Fiber arts
  description: Making art by weaving, dyeing and stitching.
  aliases: [embroidery, textile art, knitting]
  in_context: [weaving]
  broader: [Visual arts]
- name: Digital art
  description: Making art with computers and new media.
  aliases: [new media art, video art]
  broader: [Visual arts]
- name: Installation art
  description: Making art that fills a space or unfolds live.
  aliases: [site-specific art, conceptual art]
  broader: [Visual arts]
- name: Illustration
  description: Making pictures that explain or tell stories.
  aliases: [digital illustration, editorial illustration, book illustration]
  in_context: [Illustration]
  roles: [illustrator]
  broader: [Visual arts]
  requires: [Drawing]
- name: Design critique
  description: Giving and using reasoned responses to creative work.
  aliases: [group critiques, studio critiques, art critique]
  broader: [Visual arts]
- name: Creative portfolio development
  description: Selecting and presenting one's best work.
  aliases: [portfolio preparation, design portfolio, demo reel, artist statement, senior portfolio, portfolio design, professional practices in art]
  broader: [Visual arts]
- name: Art history
  description: How art developed across periods and cultures.
  aliases: [history of art, art appreciation, art historical, Renaissance art, Asian art, medieval art, African art, Islamic art, Greek art, Gothic art, Romanesque art, Baroque art, Italian art, survey of Western art, survey of art, history of Western art]
  roles: [art historian]
- name: Modern and contemporary art
  description: Art from the late nineteenth century onward.
  aliases: [modern art, contemporary art]
  broader: [Art history]
- name: Design history
  description: How designed objects and graphics developed.
  aliases: [history of design, history of graphic design, Bauhaus]
  except: [design history file]
  broader: [Art history]
- name: Arts administration
  description: Running galleries, theaters and arts groups.
  aliases: [arts management, gallery management]
  roles: [gallery manager]
  broader: [Visual arts]
- name: Photography
  description: Making images with a camera.
  aliases: [digital photography, photographic techniques, DSLR, camera controls, photo shoots, photoshoots]
  roles: [photographer]
  broader: [Visual arts]
- name: Darkroom photography
  description: Developing film and printing by hand.
  aliases: [darkroom, black and white photography, film photography]
  broader: [Photography]
  requires: [Photography]
- name: Studio lighting
  description: Shaping light for portraits and products.
  aliases: [studio photography, photographic lighting, strobe lighting]
  broader: [Photography]
  requires: [Photography]
- name: Commercial photography
  description: Photographing people and products for clients.
  aliases: [fashion photography]
  broader: [Photography]
  requires: [Photography]
- name: Photo editing
  description: Correcting and retouching digital images.
  aliases: [image editing, photo manipulation, image manipulation]
  roles: [retoucher, photo editor]
  broader: [Photography]
- name: Adobe Lightroom
  description: A program for organizing and adjusting photographs.
  kind: tool
  aliases: [Lightroom]
  broader: [Photo editing]
- name: Graphic design
  description: Communicating through type and image.
  aliases: [communication design, graphic arts, commercial art, visual communication]
  roles: [graphic designer, graphic artist, visual designer]
  requires: [Design fundamentals]
- name: Visual design
  description: Giving screens and media a clear, appealing look.
  aliases: [digital design assets, visual assets]
  roles: [visual designer]
  broader: [Graphic design]
  requires: [Design fundamentals]
- name: Typography
  description: Choosing and arranging type.
  aliases: [typographic, typesetting, typefaces]
  broader: [Graphic design]
  requires: [Design fundamentals]
- name: Page layout
  description: Arranging text and images on a page.
  aliases: [desktop publishing, publication design, editorial design, print design, magazine design, print layout]
  broader: [Graphic design]
  requires: [Typography]
- name: Brand identity design
  description: Creating logos and consistent visual systems.
  aliases: [visual identity, brand identity, brand guidelines, corporate identity, brand design, identity design]
  roles: [brand designer]
  broader: [Graphic design]
  requires: [Typography]
- name: Vector graphics
  description: Drawing scalable artwork from shapes and paths.
  aliases: [vector illustration, vector art, vector drawing]
  broader: [Graphic design]
  requires: [Design fundamentals]
- name: Product packaging design
  description: Designing the look and form of packages.
  aliases: [packaging graphics, dielines]
  in_context: [packaging design, package design]
  broader: [Graphic design]
  requires: [Graphic design]
- name: Information design
  description: Making complex information easy to see.
  broader: [Graphic design]
  requires: [Design fundamentals]
- name: Print production
  description: Preparing artwork and running it on a press.
  aliases: [prepress, pre-press, print-ready, digital prepress, printing processes]
  roles: [production artist, prepress technician]
  broader: [Graphic design]
  requires: [Page layout]
- name: Art direction
  description: Leading the visual style of creative work.
  aliases: [creative direction]
  roles: [art director, creative director]
  broader: [Graphic design]
  requires: [Graphic design]
- name: Adobe Creative Cloud
  description: Adobe's suite of design programs.
  kind: tool
  aliases: [Adobe Creative Suite, Adobe Suite, Adobe CC, Creative Suite, Creative Cloud]
  broader: [Graphic design]
- name: Adobe Photoshop
  description: A program for editing images.
  kind: tool
  aliases: [Photoshop]
  broader: [Adobe Creative Cloud]
- name: Adobe Illustrator
  description: A program for drawing vector artwork.
  kind: tool
  aliases: [Photoshop and Illustrator]
  in_context: [Illustrator]
  broader: [Adobe Creative Cloud]
- name: Adobe InDesign
  description: A program for laying out pages.
  kind: tool
  aliases: [InDesign]
  broader: [Adobe Creative Cloud]
- name: Canva
  description: An online tool for quick graphic design.
  kind: tool
  aliases: [Canva Pro, Photoshop and Canva]
  in_context: [Canva]
  broader: [Graphic design]
- name: CorelDRAW
  description: A vector drawing and layout program.
  kind: tool
  aliases: [Corel Draw]
  broader: [Vector graphics]
- name: Procreate
  description: A drawing and painting app for tablets.
  kind: tool
  broader: [Digital art]
- name: User experience design
  description: Making products useful and easy to use.
  aliases: [UX design, UX, UI/UX, UX/UI, digital product design]
  in_context: [user experience, experience design, product design]
  roles: [UX designer, product designer, UI/UX designer, user experience designer]
- name: Design thinking
  description: Solving problems through empathy and quick trials.
  in_context: [ideation]
  broader: [User experience design]
- name: User research
  description: Learning what users need and do.
  aliases: [UX research, user experience research, user interviews, design research, user studies]
  roles: [UX researcher, user researcher]
  broader: [User experience design]
- name: Usability testing
  description: Watching people use a design to find problems.
  aliases: [user testing, usability studies, usability evaluation, usability tests, usability research]
  broader: [User research]
- name: User personas
  description: Portraits of typical users that guide design.
  aliases: [empathy maps, persona development]
  in_context: [personas]
  broader: [User research]
  requires: [User research]
- name: Information architecture
  description: Organizing content so people can find it.
  aliases: [site maps, sitemaps, navigation design]
  roles: [information architect, UX architect, experience architect]
  broader: [User experience design]
  requires: [User experience design]
- name: Interaction design
  description: Shaping how a product responds to people.
  aliases: [interactive design, microinteractions, IxD]
  roles: [interaction designer, product designer]
  broader: [User experience design]
  requires: [Design fundamentals]
- name: User interface design
  description: Designing the screens and controls people use.
  aliases: [UI design, GUI design]
  in_context: [interface design]
  roles: [UI designer]
  broader: [User experience design]
  requires: [Design fundamentals]
- name: Wireframing
  description: Sketching a screen's structure before styling it.
  aliases: [wireframes, wire frames, Balsamiq]
  in_context: [mockups, mock-ups]
  broader: [Interaction design]
- name: Interactive prototyping
  description: Building clickable models to test a design.
  aliases: [interactive prototypes, high-fidelity prototypes, low-fidelity prototypes, paper prototyping, clickable prototypes, ProtoPie]
  in_context: [prototyping]
  broader: [Interaction design]
- name: Design systems
  description: Shared components and rules for consistent interfaces.
  aliases: [design tokens, pattern libraries, UI kits]
  in_context: [Design systems]
  broader: [User interface design]
  requires: [User interface design]
- name: Inclusive design
  description: Designing for people of all abilities.
  aliases: [accessible design]
  broader: [User experience design]
  requires: [User experience design]
- name: UX writing
  description: Writing the words within an interface.
  aliases: [microcopy, content design]
  roles: [UX writer, content designer]
  broader: [User experience design]
  requires: [Writing]
- name: Service design
  description: Planning every step of a service.
  aliases: [service blueprints, service blueprinting]
  in_context: [Service design]
  roles: [service designer]
  broader: [User experience design]
  requires: [Design thinking]
- name: Figma
  description: A collaborative tool for designing interfaces.
  kind: tool
  aliases: [FigJam]
  broader: [User interface design]
- name: Sketch
  description: A Mac program for designing interfaces.
  kind: tool
  aliases: [Sketch app]
  in_context: [Sketch]
  broader: [User interface design]
- name: Adobe XD
  description: Adobe's program for designing interfaces.
  kind: tool
  broader: [User interface design]
- name: Industrial design
  description: Shaping the form and use of manufactured products.
  aliases: [consumer product design, "color, material and finish", product design studio]
  in_context: [product design]
  roles: [industrial designer]
  requires: [Three-dimensional design, Sketching]
- name: Model making
  description: Building physical models of designs.
  aliases: [architectural models, modelmaking]
  in_context: [scale models]
  except: [large scale model]
  broader: [Industrial design]
- name: Furniture design
  description: Designing seating, tables and storage.
  roles: [furniture designer]
  broader: [Industrial design]
  requires: [Three-dimensional design]
- name: Design rendering
  description: Making realistic pictures of unbuilt designs.
  aliases: [3D rendering, architectural rendering, architectural visualization, product rendering, V-Ray, Lumion, Enscape, photorealistic rendering]
  broader: [Industrial design]
  requires: [Computer-aided design]
- name: Rhino
  description: A program for modeling free-form surfaces.
  kind: tool
  aliases: [Rhino 3D, Rhino3D]
  in_context: [Rhino, Rhinoceros]
  broader: [Industrial design]
- name: Architectural design
  description: Designing buildings and the spaces within them.
  aliases: [architecture studio, architectural studio, introduction to architecture]
  in_context: [architecture, building design, Architectural design]
  roles: [architectural designer, project architect, licensed architect, architectural associate, architect, design architect, residential architect]
  requires: [Design fundamentals]
- name: Architectural history
  description: How buildings and their ideas developed.
  aliases: [history of architecture, architectural theory, theory of architecture, medieval architecture, Roman architecture, Greek architecture]
  in_context: [modern architecture]
  except: [modern architecture patterns]
  broader: [Architectural design]
- name: Architectural drafting
  description: Drawing plans, sections and details of buildings.
  aliases: [architectural drawing, floor plans, architectural graphics, architectural plans]
  roles: [architectural drafter]
  broader: [Architectural design]
  requires: [Technical drawing]
- name: Construction documents
  description: The drawings and specifications a building is built from.
  aliases: [construction documentation, permit drawings]
  in_context: [working drawings]
  broader: [Architectural design]
  requires: [Architectural drafting]
- name: Site planning
  description: Placing buildings, paths and planting on land.
  aliases: [site analysis, master planning, site plans]
  broader: [Architectural design]
  requires: [Architectural drafting]
- name: Sustainable architecture
  description: Designing buildings that use fewer resources.
  aliases: [green building, LEED, sustainable design, passive design, passive house, net zero buildings]
  broader: [Architectural design]
  requires: [Architectural design]
- name: Parametric design
  description: Generating forms from rules and parameters.
  aliases: [computational design]
  in_context: [Grasshopper]
  broader: [Architectural design]
  requires: [Computer-aided design]
- name: SketchUp
  description: A program for quick 3D building models.
  kind: tool
  broader: [Architectural design]
- name: Landscape architecture
  description: Designing parks, gardens and outdoor spaces.
  roles: [landscape architect]
  broader: [Architectural design]
  requires: [Design fundamentals]
- name: Interior design
  description: Planning and furnishing indoor spaces.
  aliases: [interior architecture, interior decorating, home staging]
  roles: [interior designer, interior decorator]
  requires: [Design fundamentals]
- name: Space planning
  description: Laying out rooms for the way they are used.
  aliases: [furniture layouts, space layout]
  broader: [Interior design]
  requires: [Architectural drafting]
- name: Architectural lighting
  description: Designing light for buildings and interiors.
  aliases: [interior lighting, lighting for interiors]
  in_context: [lighting design]
  broader: [Interior design]
  requires: [Interior design]
- name: Exhibition design
  description: Designing displays for museums and shows.
  aliases: [exhibit design]
  roles: [exhibit designer]
  broader: [Interior design]
  requires: [Three-dimensional design]
- name: Fashion design
  description: Creating clothing and accessories.
  aliases: [apparel design, clothing design, garment design]
  roles: [fashion designer, apparel designer]
- name: Sewing
  description: Cutting and stitching cloth into garments.
  aliases: [garment construction, apparel construction, clothing construction, dressmaking]
  roles: [seamstress, sewing machine operator]
  broader: [Fashion design]
- name: Patternmaking
  description: Drafting and draping the shapes of a garment.
  aliases: [pattern drafting, flat pattern, pattern making, pattern grading]
  in_context: [draping]
  roles: [patternmaker]
  broader: [Fashion design]
  requires: [Sewing]
- name: Fashion illustration
  description: Drawing garments and their specifications.
  aliases: [fashion sketching, fashion drawing]
  broader: [Fashion design]
  requires: [Drawing]
- name: Textiles
  description: Fibers and fabrics and how they behave.
  aliases: [textile science]
  roles: [textile designer]
  broader: [Fashion design]
- name: Fashion merchandising
  description: Planning, buying and promoting clothing lines.
  aliases: [fashion marketing, fashion buying, fashion industry, apparel merchandising]
  broader: [Fashion design]
- name: Fashion styling
  description: Putting together outfits for people and shoots.
  aliases: [wardrobe styling, personal styling]
  roles: [fashion stylist]
  broader: [Fashion design]
- name: Grid systems
  description: Aligning a layout to an underlying structure.
  aliases: [layout grids, grid layouts, layout principles, layout and composition]
  in_context: [Grid systems]
  broader: [Page layout]
  requires: [Design fundamentals]
- name: Lettering
  description: Drawing letters by hand.
  aliases: [calligraphy, hand lettering, type design]
  in_context: [Lettering]
  broader: [Typography]
  requires: [Drawing]
- name: Logo design
  description: Drawing a mark that identifies a brand.
  aliases: [logotypes, logo creation]
  broader: [Brand identity design]
  requires: [Typography, Vector graphics]
- name: Advertising design
  description: Designing posters, banners and promotional graphics.
  aliases: [poster design, social media graphics, ad creative, marketing design, banner design, brochure design]
  broader: [Graphic design]
  requires: [Graphic design]
- name: Environmental graphics
  description: Designing signs and graphics for places.
  aliases: [wayfinding, signage design, environmental graphic design]
  broader: [Graphic design]
  requires: [Typography]
- name: Mood boards
  description: Collecting images to set a visual direction.
  aliases: [moodboards, style frames, concept boards]
  broader: [Graphic design]
- name: Creative concept development
  description: Generating and refining ideas for a brief.
  aliases: [design briefs, creative concepts, concepting]
  broader: [Graphic design]
  requires: [Design fundamentals]
- name: Digital asset management
  description: Organizing an organization's images and media files.
  aliases: [media asset management, Bynder]
  broader: [Graphic design]
- name: Creative operations
  description: Scheduling and routing a studio's work.
  aliases: [design operations, DesignOps, creative production, creative project management]
  roles: [creative producer]
  broader: [Graphic design]
- name: Color management
  description: Keeping color consistent from screen to print.
  aliases: [Pantone, CMYK, ICC profiles]
  broader: [Print production]
  requires: [Color theory]
- name: Printing press operation
  description: Setting up and running printing equipment.
  aliases: [offset printing, digital printing, large format printing, flexography, bindery, offset press, wide format printing]
  roles: [printing press operator]
  broader: [Print production]
- name: GIMP
  description: An open-source image editor.
  kind: tool
  broader: [Photo editing]
- name: Inkscape
  description: An open-source vector drawing program.
  kind: tool
  broader: [Vector graphics]
- name: Portrait photography
  description: Posing and photographing people.
  aliases: [wedding photography, event photography, headshot photography]
  broader: [Photography]
  requires: [Photography]
- name: History of photography
  description: How photography and its uses developed.
  aliases: [photographic history]
  broader: [Art history]
- name: Comics art
  description: Telling stories in sequences of drawn panels.
  aliases: [cartooning, sequential art, comic art, making comics]
  roles: [cartoonist]
  broader: [Illustration]
  requires: [Drawing]
- name: Scientific illustration
  description: Drawing to explain science and technology.
  aliases: [technical illustration, medical illustration, botanical illustration]
  roles: [medical illustrator]
  broader: [Illustration]
  requires: [Drawing]
- name: Mixed media art
  description: Combining materials in one artwork.
  aliases: [mixed media]
  in_context: [collage]
  broader: [Visual arts]
- name: Book arts
  description: Making books by hand.
  aliases: [bookbinding, letterpress, papermaking, artists' books]
  broader: [Visual arts]
- name: Public art
  description: Making art for shared outdoor spaces.
  aliases: [mural painting, socially engaged art]
  in_context: [murals]
  roles: [muralist]
  broader: [Visual arts]
- name: Human-centered design
  description: Building around the needs of those who use things.
  aliases: [user-centered design, user-centric design, customer-centered design]
  broader: [User experience design]
- name: UX strategy
  description: Aligning design work with business goals.
  aliases: [experience strategy]
  in_context: [design strategy]
  roles: [design manager]
  broader: [User experience design]
  requires: [User experience design]
- name: Heuristic evaluation
  description: Checking an interface against usability principles.
  aliases: [usability heuristics, UX audits, cognitive walkthrough, usability principles]
  broader: [Usability testing]
  requires: [User experience design]
- name: User flows
  description: Mapping the steps a person takes through a product.
  aliases: [task flows, user journey mapping]
  in_context: [user journeys]
  broader: [Interaction design]
  requires: [User experience design]
- name: Mobile interface design
  description: Designing for small touch screens.
  aliases: [mobile app design, mobile design, Human Interface Guidelines, mobile UX, mobile UI design]
  broader: [User interface design]
  requires: [User interface design]
- name: Conversation design
  description: Designing dialogue with voice and chat assistants.
  aliases: [voice user interfaces, conversational design, chatbot design]
  broader: [Interaction design]
  requires: [Interaction design]
- name: Immersive design
  description: Designing for virtual and augmented spaces.
  aliases: [spatial design, XR design, VR design, immersive experience design]
  broader: [Interaction design]
  requires: [Interaction design]
- name: Design handoff
  description: Specifying designs so developers can build them.
  aliases: [developer handoff, Zeplin]
  broader: [User interface design]
  requires: [User interface design]
- name: Remote research tools
  description: Services for testing designs with users online.
  kind: tool
  aliases: [UserTesting, UserZoom, Optimal Workshop, Hotjar, FullStory, dscout]
  broader: [User research]
- name: Framer
  description: A tool for designing and publishing interactive sites.
  kind: tool
  aliases: [Framer X]
  in_context: [Framer]
  broader: [Interactive prototyping]
- name: Automotive styling
  description: Shaping the look of vehicles.
  aliases: [clay modeling]
  broader: [Industrial design]
  requires: [Industrial design]
- name: Architectural programming
  description: Defining the spaces that a building must provide.
  aliases: [building programming, space programming]
  in_context: [pre-design]
  broader: [Architectural design]
  requires: [Architectural design]
- name: Building massing
  description: Working out a building's overall form and plan.
  aliases: [massing studies, schematic design phase]
  broader: [Architectural design]
  requires: [Architectural drafting]
- name: Architectural detailing
  description: Working out how a building's parts join.
  aliases: [construction detailing, wall sections, architectural details]
  broader: [Construction documents]
  requires: [Architectural drafting]
- name: Architectural practice
  description: Running an architect's office and projects.
  aliases: [AIA contracts, architectural project management]
  broader: [Architectural design]
  requires: [Architectural design]
- name: Residential design
  description: Designing houses and apartments.
  aliases: [residential architecture, housing design, home design, kitchen and bath design]
  roles: [kitchen designer]
  broader: [Architectural design]
  requires: [Architectural drafting]
- name: Archicad
  description: A program for modeling buildings.
  kind: tool
  broader: [Architectural drafting]
- name: Interior materials and finishes
  description: Choosing surfaces, fabrics and furnishings.
  aliases: [FF&E, materials and finishes, finish selections, interior finishes]
  broader: [Interior design]
  requires: [Interior design]
- name: Commercial interior design
  description: Designing offices, shops and hotels.
  aliases: [workplace design, retail design, hospitality design, commercial interiors, store design]
  broader: [Interior design]
  requires: [Space planning]
- name: Technical apparel design
  description: Specifying the fit and build of garments.
  aliases: [tech packs, technical flats, garment fit, apparel production, CLO 3D]
  broader: [Fashion design]
  requires: [Patternmaking]
- name: Tailoring and alterations
  description: Fitting and adjusting clothes.
  aliases: [garment alterations, clothing alterations]
  in_context: [hemming]
  broader: [Sewing]
  requires: [Sewing]
- name: Fashion history
  description: How dress has changed over time.
  aliases: [history of fashion, costume history, history of costume, history of dress]
  broader: [Fashion design]
- name: Trend forecasting
  description: Predicting coming styles and tastes.
  aliases: [fashion forecasting, fashion trends, WGSN, trend research]
  broader: [Fashion merchandising]
- name: Perspective drawing
  description: Showing depth convincingly on a flat surface.
  aliases: [linear perspective, two-point perspective]
  broader: [Drawing]
  requires: [Drawing]
- name: Watercolor painting
  description: Painting with transparent water-based color.
  aliases: [watercolor, gouache]
  broader: [Fine art painting]
  requires: [Drawing]
- name: Oil painting
  description: Painting with slow-drying oil colors.
  broader: [Fine art painting]
  requires: [Drawing]
- name: Digital painting
  description: Painting with a stylus and software.
  aliases: [digital drawing, Wacom, matte painting]
  broader: [Digital art]
  requires: [Drawing]
- name: Creative coding
  description: Making art and visuals by programming.
  aliases: [generative art, p5.js, TouchDesigner, interactive art]
  broader: [Digital art]
- name: Icon design
  description: Drawing small, clear symbols for interfaces.
  aliases: [icon sets, pictograms]
  in_context: [iconography]
  broader: [Vector graphics]
  requires: [Vector graphics]
- name: Infographic design
  description: Explaining facts through annotated graphics.
  aliases: [infographics, information graphics]
  broader: [Information design]
  requires: [Graphic design]
- name: Book design
  description: Designing covers and pages of books.
  aliases: [book cover design, book layout]
  broader: [Page layout]
  requires: [Page layout]
- name: Visual hierarchy
  description: Guiding the eye to what matters first.
  aliases: [Gestalt principles, information hierarchy]
  broader: [Design fundamentals]
- name: Presentation design
  description: Designing slides that are clear and attractive.
  aliases: [slide design, deck design]
  broader: [Graphic design]
  requires: [Presentation software]
- name: Email design
  description: Designing messages that display well in inboxes.
  aliases: [email templates]
  broader: [Graphic design]
  requires: [Graphic design]
- name: Photo retouching
  description: Repairing and perfecting photographs.
  aliases: [retouching, photo restoration, photo compositing]
  roles: [retoucher]
  broader: [Photo editing]
  requires: [Photo editing]
- name: Product photography
  description: Photographing goods for catalogs and shops.
  aliases: [food photography, still life photography]
  broader: [Commercial photography]
  requires: [Studio lighting]
- name: Card sorting
  description: Learning how users group information.
  aliases: [tree testing]
  broader: [Information architecture]
  requires: [User research]
- name: Contextual inquiry
  description: Observing users where they do their work.
  aliases: [diary studies]
  broader: [User research]
  requires: [User research]
- name: Design workshops
  description: Running sessions that generate and choose ideas.
  aliases: [design sprints, co-design, participatory design, design charrettes]
  broader: [Design thinking]
  requires: [Design thinking]
- name: Axure
  description: A tool for detailed interactive prototypes.
  kind: tool
  broader: [Interactive prototyping]
- name: InVision
  description: A tool for sharing clickable prototypes.
  kind: tool
  broader: [Interactive prototyping]
- name: KeyShot
  description: A program for rendering product images.
  kind: tool
  broader: [Design rendering]
- name: Vectorworks
  description: Design software for buildings, landscapes and stages.
  kind: tool
  broader: [Architectural drafting]
- name: Planting design
  description: Choosing and arranging plants for a landscape.
  aliases: [planting plans]
  broader: [Landscape architecture]
  requires: [Design fundamentals]
- name: Textile design
  description: Creating patterns and structures for fabric.
  aliases: [surface pattern design, fabric design, textile printing]
  roles: [textile designer]
  broader: [Textiles]
  requires: [Textiles, Design fundamentals]
- name: Footwear and accessory design
  description: Designing shoes, bags and other accessories.
  aliases: [footwear design, accessory design, handbag design, leatherworking]
  roles: [footwear designer]
  broader: [Fashion design]
  requires: [Design fundamentals]
- name: Visual culture
  description: How images shape and reflect a society.
  aliases: [visual studies]
  broader: [Cultural studies]
- name: Performance art
  description: Art made of the artist's live actions.
  aliases: [live art]
  broader: [Visual arts]
- name: Fashion draping
  description: Shaping fabric on a dress form to develop garment patterns.
  aliases: [apparel draping, draping techniques]
  in_context: [draping]
  broader: [Fashion design]
  requires: [Sewing]
- name: History of interiors
  description: Period styles of interiors, furniture and decorative arts.
  aliases: [history of interior design, history of furniture, history of interior architecture, interior design history]
  broader: [Design history]
- name: Interior design practice
  description: Contracts, fees, specifications and ethics in an interior design business.
  aliases: [professional practice for interior design, interior design business, interior design professional practice]
  broader: [Interior design]
- name: Gemology
  description: Identifying and grading diamonds and colored gemstones.
  aliases: [gem identification, diamond grading]
  broader: [Jewelry making]
- name: Stone setting
  description: Mounting gems in prong, bezel, channel and bead settings.
  aliases: [gem setting, diamond setting]
  broader: [Jewelry making]
- name: Collections management
  description: Registering, documenting, storing and lending museum objects.
  aliases: [museum collections management, museum registration, collections care]
  in_context: [Collections management]
  broader: [Museum studies]
